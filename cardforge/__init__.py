"""Write a card game's rules once, in YAML, and get a referee that keeps secrets."""

import lazy_loader

# The names in __init__.pyi are imported when first used, so that a command that needs no engine starts without it.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
