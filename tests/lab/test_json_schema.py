"""An editor that uses the schema accepts what the loader accepts."""

import functools
import json

import jsonschema
import pytest
import yaml

import cardforge
from cardforge.plugins.discovery import includable
from support import run


@functools.cache
def validator(*flags):
    schema = json.loads(run("schema", *flags).output)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def as_json(text):
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def test_every_included_ruleset_and_scenario_file_fits():
    for path in includable().values():
        validator().validate(as_json(path.read_text()))
    for name in cardforge.games():
        scenarios = includable()[name].parent / "scenarios" / f"{name}.scenarios.yaml"
        validator("--scenarios").validate(as_json(scenarios.read_text()))


@pytest.mark.parametrize(
    "text",
    [
        "flow: [say: {first_player}]",
        "flow: [{say: Hi, quiet: 'yes'}]",  # An editor reads YAML 1.2, in which a bare `yes` is text.
        "vars: {n: {start: 0, per_player: 'Off'}}",
        "title: [draft]",
        "players: {min: '2', max: 3}",
        "extends: hearts\nreplace: {tricks: [say: One, say: Two]}",
        "extends: hearts\nreplace: {tricks: null}",
    ],
)
def test_what_loads_fits(folder, text):
    folder.load(text)
    validator().validate(as_json(folder.completed(text)))


@pytest.mark.parametrize(
    "text",
    [
        "zone: {}",
        "flow: [{shufle: deck}]",
        "zones: {a: {seen_by: some}}",
        "flow: [{say: a, shuffle: b}]",
        "flow: [{say: a, quiet: maybe}]",
    ],
)
def test_mistakes_do_not_fit(text):
    assert not validator().is_valid(as_json(text))
