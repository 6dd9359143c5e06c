"""The built-in functions of expressions. Importing a module of them puts them in `BUILT_INS`."""

from . import lists, table
from .calls import BUILT_INS, BuiltInCall

__all__ = ["BUILT_INS", "BuiltInCall", "lists", "table"]
