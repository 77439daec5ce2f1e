"""No text holds us up. These inputs would take minutes if work grew faster than their length."""

import ast
import importlib
import random
import re
from contextlib import suppress
from pathlib import Path
from re import _parser

import pytest

import backtrack
from backtrack import alphametic, from_link, maze, permutations, queens, to_link
from backtrack.alphametic.exercise import forms
from backtrack.alphametic.readers import prose
from backtrack.core import limits, links
from backtrack.core.errors import LimitError, LinkError, PuzzleError
from backtrack.core.text import literals, surroundings, tables
from backtrack.maze.readers import facts
from backtrack.queens.readers import notation

pytestmark = pytest.mark.timeout(120)  # so that such work fails, and does not hang the run

PACKAGE = Path(backtrack.__file__).parent
SUM = alphametic.read("A + A = B")
FORMULA = "N()()()()() ()()()() "
BUILT_PATTERNS = [
    *(surroundings.DECORATION, surroundings._SYMBOL_FIRST, "(?x)wall" + surroundings._SYMBOL_LAST),
    *(literals.LISTS, literals.STRINGS, tables.FIRST_LABEL, tables.LAST_LABEL),
    *(facts.MATTERS, notation.MATTERS, prose._MATTERS.format(words="AB", letters="A|B")),
    forms.ENTRY + r"\d",
]


def link(kind, **fields):
    return str(links.Link(kind, "solve", fields))


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("formula", 500),
        *((name, 100) for name in ["method", "search", "race", "repeats", "step", "build"]),
    ],
)
def test_a_field_of_the_view_is_bounded(name, most):
    assert links.parse(to_link(SUM, **{name: "é" * most})).fields[name] == "é" * most
    with pytest.raises(LimitError, match=f"{most} characters in a link's “{name}”"):
        links.parse(to_link(SUM, **{name: "1" * (most + 1)}))


@pytest.mark.parametrize(
    ("kind", "fields", "refusal"),
    [
        ("queens", {"size": "8", "new": "1" * 2_000_000}, "characters in a link"),
        ("queens", {"size": "8"} | {f"f{n}": "" for n in range(100)}, "fields in a link"),
        ("maze", {"tiles": "1x1", "grid": "0", "start": "0,0", "goal": ";" * 10_000}, "cheeses"),
    ],
)
def test_a_link_is_measured_before_it_is_read(kind, fields, refusal):
    with pytest.raises(LimitError, match=refusal):
        from_link(link(kind, **fields))


def test_a_number_in_a_link_is_short_unless_it_is_a_key():
    with pytest.raises(LinkError):
        from_link(link("maze", tiles="1x1", grid="0", start="0," + "9" * 21, goal="0,0"))
    word = permutations.read("".join(map(chr, range(0x4E00 + 1000, 0x4E00, -1))))
    assert from_link(to_link(word, "play")) == word


def test_the_link_of_the_largest_maze_opens():
    size, cheeses = limits.MAZE_TILES, limits.MAZE_CHEESES
    noise = random.Random(0).randbytes(size - cheeses).translate(bytes(n % 3 for n in range(256)))
    goals = tuple((0, column) for column in range(size - cheeses, size))
    largest = maze.Maze(noise + bytes(cheeses), 1, size, goals[0], goals)
    assert from_link(to_link(largest)) == largest


def test_a_formula_of_many_brackets_is_filled():
    text = FORMULA * (limits.ALPHAMETIC_CHARACTERS // len(FORMULA))
    assert alphametic.fill(text, {"N": 6}) == text.replace("N", "6")


@pytest.mark.parametrize("kind", [maze, queens])
@pytest.mark.parametrize("accents", ["\u0301\u0316", "\u0f73", "\u0301\uff9e"])
def test_a_heap_of_accents_is_refused(kind, accents):
    with pytest.raises(PuzzleError, match="too many accents"):
        kind.read("a" + accents * 500_000)


def test_a_line_of_products_is_read():
    products = ["AxB"] * 4_000
    assert alphametic.read("+".join(products) + "=C", x="times").text.count("*") == len(products)


def patterns():
    """Each regular expression that is a constant, with how it is used."""
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text("utf-8")
        if "\nimport re\n" not in source:
            continue
        module, names = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts), {}
        with suppress(ImportError):  # some of the page's modules need a browser
            names = vars(importlib.import_module(module))
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and re.fullmatch(r"re\.\w+", ast.unparse(call.func)):
                with suppress(NameError):
                    yield call.func.attr, eval(ast.unparse(call.args[0]), dict(names))  # noqa: S307
            elif isinstance(call, ast.Call) and ast.unparse(call.func) == "around.take":
                with suppress(NameError):
                    yield "sub", eval(ast.unparse(call.args[0]), dict(names))  # noqa: S307
    yield from (("search", pattern) for pattern in BUILT_PATTERNS)


def pumps(parsed, before=""):
    """For each open-ended repeat, text that leads to it and text that it repeats.

    The result is text that leads past all of `parsed`.
    """
    for operation, argument in parsed:
        if "REPEAT" in operation.name:
            least, most, body = argument
            once = (yield from pumps(body, before))[len(before) :]
            if most is _parser.MAXREPEAT and once:
                yield before, once
            before += once * least
        elif operation.name == "BRANCH":
            for branch in argument[1]:
                past = yield from pumps(branch, before)
            before = past
        elif operation.name == "SUBPATTERN":
            before = yield from pumps(argument[-1], before)
        elif operation.name == "LITERAL":
            before += chr(argument)
        elif operation.name in ("IN", "ANY", "NOT_LITERAL"):
            one = re._compiler.compile(_parser.SubPattern(parsed.state, [(operation, argument)]))
            before += next(filter(one.match, "1 a(-+|\"'=\t×•r"), "")
    return before


def hard_texts(pattern, length):
    for before, once in set(pumps(_parser.parse(pattern))):
        yield before + once * (length // len(once)) + "\0"
        yield (before + once) * (length // len(before + once)) + "\0"


def test_the_hard_texts_are_those_that_make_a_pattern_backtrack():
    assert "x111111\0" in hard_texts(r"x(?:\d+)+y", 6)
    assert "(1(1(1\0" in hard_texts(r"\([^)]*\)", 6)


def test_no_regular_expression_backtracks_far():
    found = {(use, pattern) for use, pattern in patterns() if isinstance(pattern, str)}
    assert len(found) > 100
    for use, pattern in found:
        attempt = getattr(re, use if use in ("match", "fullmatch", "search") else "findall")
        for text in hard_texts(pattern, 200_000):
            attempt(pattern, text)
