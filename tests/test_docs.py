"""Runs the examples in the docs, each page from top to bottom in an empty folder.

| Fence | Is |
| console | run; each line after a command must be in its output, in order, with `...` for anything |
| sh | not run, but its `cardforge` commands must parse |
| python, pycon | run |
| yaml | loaded as a ruleset or as a part of one, unless it is an excerpt of an included file |
| yaml FILE, python FILE | written to the file; in YAML, over the sections of the same names |
| diff FILE | applied to the file |
"""

import doctest
import inspect
import re
import runpy
import shlex
import shutil
from pathlib import Path

import attrs
import pytest
import yaml
from click.testing import CliRunner

import cardforge
from cardforge.cli import main
from cardforge.compiler.expressions.functions import BUILT_INS
from cardforge.lab.scenarios import model as scenario_model
from cardforge.ruleset import display, model, steps
from cardforge.ruleset.schema import Part, keys_of

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
RUN_PAGES = ["README.md", "examples/README.md", "docs/strategies.md", "docs/research.md"]
RUN_PAGES += [
    f"docs/{name}.md"
    for name in ("tutorial", "language", "mechanisms", "display", "sheets", "scenarios", "plugins", "templates", "api")
]
ALL_PAGES = ["README.md", "examples/README.md", *sorted(f"docs/{page.name}" for page in DOCS.glob("*.md"))]
FENCE = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
BARE_TABLE = "format: 1\nplayers: 2\nzones: {hand: {per_player: true, seen_by: owner}}\nflow: []\n"


def read(path):
    return Path(path).read_text(encoding="utf-8")


def run_page(page):
    names = {}
    for language, file, text in FENCE.findall(read(ROOT / page)):
        if file:
            write(language, Path(file), text)
        elif language == "console":
            for session in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                run_command(*session.splitlines())
        elif language == "python":
            exec(text, names)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "yaml":
            load_fragment(text)


def write(language, path, text):
    if language == "diff":
        old, new = ("".join(line[1:] for line in text.splitlines(True) if line[0] == sign) for sign in "-+")
        assert read(path).count(old) == 1
        text = read(path).replace(old, new)
    elif language == "yaml" and path.exists():
        text = "".join((sections(read(path)) | sections(text)).values())
    path.write_text(text, encoding="utf-8")


def sections(text):
    return {part.partition(":")[0]: part for part in re.split(r"^(?=\w+:)", text, flags=re.MULTILINE) if part}


def run_command(command, *expected):
    command, _, target = command.partition(" > ")
    program, *arguments = shlex.split(command, comments=True)
    if Path(program).name != "cardforge":
        return
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    shows_failure = re.search(r"problems? found|[1-9] failed|secret is given away|not installed", " ".join(expected))
    assert result.exit_code == (1 if shows_failure else 0), result.output
    pieces = [" ".join(piece.split()) for line in expected for piece in line.split("...")]
    assert re.search(".*?".join(map(re.escape, pieces)), " ".join(result.output.split())), result.output
    if target:
        Path(target).write_text(result.stdout, encoding="utf-8")


def load_fragment(text):
    def bare_lines(source):
        return {line.partition("#")[0].strip() for line in source.splitlines()} - {"", "..."}

    included = [*ROOT.glob("rulesets/**/*.yaml"), *ROOT.glob("examples/**/*.yaml")]
    if any(bare_lines(text) <= bare_lines(read(path)) for path in included):
        return
    Path("table.yaml").write_text(BARE_TABLE)
    is_whole = {"format", "extends"} & sections(text).keys()
    Path("fragment.yaml").write_text(text if is_whole else f"extends: table.yaml\n{text}", encoding="utf-8")
    cardforge.load("fragment.yaml").start(0)


@pytest.mark.parametrize("page", RUN_PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if "README" in page or "strategies" in page:
        shutil.copytree(ROOT / "examples", "examples")
    run_page(page)
    if page == "docs/tutorial.md":
        for name in ("jinx.yaml", "jinx.scenarios.yaml"):
            assert yaml.safe_load(read(name)) == yaml.safe_load(read(ROOT / "examples" / "jinx" / name))


@pytest.mark.parametrize("page", ALL_PAGES)
def test_the_commands_and_flags_exist(page):
    shells = [text for language, _, text in FENCE.findall(read(ROOT / page)) if language in ("sh", "console")]
    for line in re.findall(r"^(?:\$ )?(?:\S*/)?cardforge ([a-z].*)", "".join(shells), re.MULTILINE):
        name, *words = shlex.split(line.partition("|")[0].rstrip("\\"), comments=True)
        known = {
            flag
            for parameter in main.get_command(None, name).params
            for flag in parameter.opts + parameter.secondary_opts
        }
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= known | {"--help"}


@pytest.mark.parametrize("page", ALL_PAGES)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", FENCE.sub("", read(ROOT / page))):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.fixture(scope="module")
def maker():
    return runpy.run_path(str(DOCS / "make_reference.py"))


def test_every_function_has_a_meaning(maker):
    assert maker["MEANINGS"].keys() == BUILT_INS.keys()


def test_the_reference_is_up_to_date(maker):
    assert read(DOCS / "reference.md") == maker["page"](), "run: python docs/make_reference.py"


@pytest.mark.parametrize("module", [model, display, steps, scenario_model])
def test_the_reference_has_every_key(module):
    rows = read(DOCS / "reference.md").splitlines()
    parts = [part for part in vars(module).values() if inspect.isclass(part) and issubclass(part, Part)]
    assert parts
    for name, key in (item for part in parts for item in keys_of(part).items()):
        assert any(f"`{name}`" in row and key.metadata["doc"] in row for row in rows), name


def test_the_api_page_has_exactly_the_exported_names():
    text = FENCE.sub("", read(DOCS / "api.md"))
    classes, functions = re.findall(r"`([A-Z]\w+)`", text), re.findall(r"^\| `(\w+)\(", text, re.MULTILINE)
    assert {*classes, *functions} - {"None"} == set(cardforge.__all__)


@pytest.mark.parametrize(
    "name", ["Game", "State", "View", "Event", "Move", "Result", "Plugin", "Table", "Dealer", "Loading", "Entry"]
)
def test_every_public_member_is_described_and_no_other(name):
    kind = getattr(cardforge, name)
    members = {*vars(kind), *re.findall(r"self\.(\w+)(?::.*)? = ", inspect.getsource(kind))}
    if attrs.has(kind):
        members |= attrs.fields_dict(kind).keys()
    described = re.findall(rf"`{name.lower()}\.(\w+)", read(DOCS / "api.md") + read(DOCS / "plugins.md"))
    assert set(described) == {member for member in members if not member.startswith("_")}
