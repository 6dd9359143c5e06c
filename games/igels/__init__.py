"""Igels: the table display. Its rules and cards need no algorithm, and are all in the ruleset."""

from cardforge import Plugin

from .display import render


def register(plugin: Plugin) -> None:
    plugin.renderer(render)
