"""Parses expressions, templates and signatures, allowing only the language's subset of Python."""

from __future__ import annotations

import ast
import keyword
import re
import unicodedata
import warnings
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...errors import Location, RulesetError, mistake
from ...ruleset.nodes import MAX_INTEGER, Scalar

MAX_LENGTH = 2_000
MAX_DEPTH = 50
MAX_FOR_CLAUSES = 4

DATE = re.compile(r"\d{4}-\d\d-\d\d")

_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Slice, ast.Call, ast.keyword, ast.List, ast.Tuple),
    *(ast.BoolOp, ast.UnaryOp, ast.BinOp, ast.Compare, ast.IfExp, ast.ListComp, ast.GeneratorExp, ast.comprehension),
    *(ast.boolop, ast.cmpop, ast.expr_context, ast.Not, ast.USub, ast.UAdd),
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod),
)
_REFUSALS: dict[type[ast.AST], str] = {
    ast.Div: "numbers are whole, so divide with '//', which rounds down",
    ast.Pow: "there is no '**'; multiply, or list the values under 'data'",
    ast.BitXor: "there is no '^'; multiply, or list the values under 'data'",
    ast.BitAnd: "write 'and' for '&'",
    ast.BitOr: "write 'or' for '|'",
    ast.Dict: "a table cannot be written in an expression; put it under 'data'",
    ast.Set: "braces are only for text; write the expression without them, or a list in [ ]",
}
_QUOTED = r"""'[^']*'|"[^"]*\""""
_SLIPS = (
    ("[\u2018\u2019\u201c\u201d]", "replace the curly quotes with straight ones"),
    (r"(?<=\.)(class|from|global|import|pass|return|yield)\b", "this word is taken, so its field has a '_' after it"),
    (r"&&", "write 'and' for '&&'"),
    (r"\|\|", "write 'or' for '||'"),
    (r"!(?!=)", "write 'not' for '!'"),
    ("=<|=>|[\u2264\u2265]", "write '<=' or '>='"),
    ("<>|\u2260", "write '!='"),
    ("[\u2013\u2014\u2212]", "replace this dash with a plain '-'"),
    ("\xd7", "multiply with '*'"),
    (r"\b(AND|OR|NOT|IN|IF|ELSE)\b", "write this word in small letters"),
    (r"(?<![=!<>])=(?!=)", "compare with '==', not '='"),
)


class Parsed(NamedTuple):
    """An expression's tree, and the text that it came from, for the locations of mistakes."""

    tree: ast.expr
    source: Scalar

    def location_of(self, node: ast.AST) -> Location:
        start = len(self.source) - len(self.source.lstrip())
        before = self.source[start:].encode()[: getattr(node, "col_offset", 0)]
        return self.source.location_at(start + len(before.decode(errors="ignore")))

    def mistake(self, node: ast.AST, message: str) -> RulesetError:
        return mistake(self.location_of(node), message)

    def part(self, node: ast.expr) -> Parsed:
        return Parsed(node, self.source)

    def names(self) -> frozenset[str]:
        return _names_in(self.tree)


@lru_cache(maxsize=2048)
def _names_in(tree: ast.expr) -> frozenset[str]:
    return frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def parse(source: Scalar) -> Parsed:
    return Parsed(_checked_tree(source), source)


@lru_cache(maxsize=2048)
def _checked_tree(source: Scalar) -> ast.expr:
    """The tree of an expression in the language. It is cached, since most are compiled several times."""
    if len(source) > MAX_LENGTH:
        raise mistake(source, f"this expression is past the limit of {MAX_LENGTH:,} characters")
    text = source.strip().replace("\n", " ")
    _refuse_misreadings(text, source)
    text = re.sub(rf"{_QUOTED}|(?<![\w.])0+(?=\d)", lambda m: " " * len(m[0]) if m[0][0] == "0" else m[0], text)
    if "#" in re.sub(_QUOTED, "", text):
        raise mistake(source, "an expression cannot have a '#' comment inside it")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            parsed = Parsed(ast.parse(text.strip(), mode="eval").body, source)
    except SyntaxError as error:
        raise _explain(error, text, source) from None
    except (RecursionError, MemoryError):
        raise _too_deep(source) from None
    _check(parsed)
    return parsed.tree


def slice_of(source: Scalar, start: int, end: int | None = None) -> Scalar:
    return Scalar(source[start:end], source.location_at(start))


def parse_loop(source: Scalar) -> tuple[str, Parsed]:
    found = re.match(r"\s*(\w+)\s+in\s", source)
    if not found:
        raise mistake(source, "write a name, 'in' and a list: 'card in me.hand'")
    return identifier(slice_of(source, *found.span(1))), parse(slice_of(source, found.end()))


def split_template(source: Scalar) -> list[str | Parsed]:
    parts: list[str | Parsed] = []
    for found in re.finditer(rf"\{{\{{|\}}\}}|\{{((?:{_QUOTED}|[^{{}}'\"])+)\}}|[{{}}]|[^{{}}]+", source):
        if found[1]:
            parts.append(parse(slice_of(source, *found.span(1))))
        elif found[0] in "{}":
            raise mistake(
                source.location_at(found.start()), f"this '{found[0]}' has no partner; double it to print one"
            )
        else:
            parts.append(found[0][0] if found[0] in ("{{", "}}") else found[0])
    return parts


def split_calls(source: Scalar) -> list[tuple[Scalar, list[Parsed]]]:
    """Reads `draw, bet(2)`. An action may have a name that Python reserves, such as `pass`."""
    start, end = (1, len(source) - 1) if source.startswith("[") and source.endswith("]") else (0, len(source))
    calls, depth = [], 0
    for found in re.compile(rf"{_QUOTED}|[][(),]|$").finditer(source, start, end):
        depth += (found[0] in ("(", "[")) - (found[0] in (")", "]"))
        if not found[0] or (found[0] == "," and depth == 0):
            if source[start : found.start()].strip():
                calls.append(_named_call(slice_of(source, start, found.start())))
            start = found.end()
    if not calls:
        raise mistake(source, "name at least one action")
    return calls


def parse_signature(source: Scalar, may_be_keyword: bool = False) -> tuple[str, tuple[str, ...]]:
    found = re.fullmatch(r"([^\s(]+)\s*(?:\((.*)\))?", source)
    if not found:
        raise mistake(source, f"'{source}' must be one word, perhaps with parameters: 'name(a, b)'")
    parameters = tuple(identifier(Scalar(word, source.location)) for word in (found[2] or "").replace(",", " ").split())
    if len(set(parameters)) < len(parameters):
        raise mistake(source, "two parameters have the same name")
    return identifier(Scalar(found[1], source.location), may_be_keyword), parameters


def identifier(name: Scalar, may_be_keyword: bool = False) -> str:
    """The name as Python's parser will spell it."""
    if not name.isidentifier() or name.startswith("_"):
        raise mistake(name, f"'{name}' cannot be a name: start with a letter, and use only letters, digits and '_'")
    if (keyword.iskeyword(name) and not may_be_keyword) or name in ("me", "true", "false"):
        raise mistake(name, f"'{name}' has its own meaning in expressions, so choose another name")
    return unicodedata.normalize("NFKC", str(name))


def _named_call(source: Scalar) -> tuple[Scalar, list[Parsed]]:
    found = re.fullmatch(r"""\s*['"]?(\w+)['"]?\s*(?:\((.*)\))?\s*""", source, re.DOTALL)
    if not found:
        raise mistake(source, f"'{source.strip()}' is not an action's name; separate actions with commas")
    name = slice_of(source, *found.span(1))
    if not (found[2] or "").strip():
        return name, []
    arguments = parse(Scalar(f"[{found[2]}]", source.location_at(found.start(2) - 1)))
    items = arguments.tree.elts if isinstance(arguments.tree, ast.List) else [arguments.tree]
    return name, [arguments.part(item) for item in items]


def _refuse_misreadings(text: str, source: Scalar) -> None:
    """Refuses what Python would accept, and mean something else by."""
    if DATE.fullmatch(text):
        raise mistake(source, f"this would subtract; if it is text, write \"'{text}'\"")
    masked = re.sub(_QUOTED, lambda found: "'" + "_" * (len(found[0]) - 2) + '"', text)
    if found := re.search(r"^-?\d{1,3}(,\d{3})+$|(?<![\w,])[1-9]\d{0,2},000\b", masked):
        raise mistake(source.location_at(found.start()), "write a number without commas")
    if found := re.search(r"\"\s*'", masked):
        raise mistake(source.location_at(found.end() - 1), "put a comma or '+' between these two pieces of text")


def _too_deep(source: Scalar) -> RulesetError:
    return mistake(source, f"this expression is nested past the limit of {MAX_DEPTH} levels")


def _explain(error: SyntaxError, text: str, source: Scalar) -> RulesetError:
    if "too many nested" in error.msg:
        return _too_deep(source)
    if not text.strip():
        return mistake(source, "this needs a value")
    unquoted = re.sub(_QUOTED, lambda found: " " * len(found[0]), text)
    at = max((error.offset or 1) - 1, 0)
    for pattern, advice in _SLIPS:
        if slips := [found.start() for found in re.finditer(pattern, unquoted)]:
            return mistake(source.location_at(min(slips, key=lambda start: abs(start - at))), advice)
    cause = "if it is text, put it in 'quotes'" if error.msg.startswith("invalid") else error.msg
    return mistake(source.location_at(at), f"cannot read the expression '{text[:60]}': {cause}")


def _check(parsed: Parsed) -> None:
    clauses = 0
    waiting: list[tuple[ast.AST, ast.AST, int]] = [(parsed.tree, parsed.tree, 1)]
    while waiting:
        node, parent, depth = waiting.pop()
        if depth > MAX_DEPTH and isinstance(node, ast.expr):
            raise _too_deep(parsed.source)
        if not isinstance(node, _ALLOWED):
            raise parsed.mistake(
                parent, _REFUSALS.get(type(node), "this is Python, but not part of the ruleset language")
            )
        if isinstance(node, ast.comprehension):
            clauses += 1
            if clauses > MAX_FOR_CLAUSES:
                raise parsed.mistake(parent, f"this is past the limit of {MAX_FOR_CLAUSES} 'for' clauses; use 'define'")
            if not isinstance(node.target, ast.Name) or node.is_async:
                raise parsed.mistake(node.target, "'for' takes one plain name")
        if isinstance(node, ast.Call):
            names = [word.arg for word in node.keywords]
            if None in names or len(set(names)) < len(names):
                raise parsed.mistake(node, "give each named argument once, as name=value")
        if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.Or):
            for before, value in pairwise(node.values):
                if isinstance(before, ast.Compare) and isinstance(value, ast.Constant) and value.value:
                    raise parsed.mistake(value, "this 'or' always holds; repeat the comparison, or write 'x in [a, b]'")
        if isinstance(node, ast.Constant):
            if type(node.value) not in (int, str, bool, type(None)):
                raise parsed.mistake(node, "values are whole numbers, text, true, false or none")
            if isinstance(node.value, int) and node.value > MAX_INTEGER:
                raise parsed.mistake(node, "this number is past the limit of 10^15")
            if isinstance(node.value, str) and not node.value.isprintable():
                raise parsed.mistake(node, "text cannot have control characters")
        waiting += [(child, node, depth + 1) for child in ast.iter_child_nodes(node)]
