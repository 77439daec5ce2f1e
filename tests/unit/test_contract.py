"""What every kind of puzzle promises, so that the page and the command line are written once."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backtrack import PuzzleError, Status, from_link, to_link
from backtrack.core import kinds, links
from backtrack.core.reading import SOLUTION_RULE
from backtrack.page.state.entry import NOTES
from backtrack.page.state.tab import MOMENT, SETTINGS
from tests.samples import LINKS
from tests.unit.strategies import PUZZLES

every_kind = pytest.mark.parametrize("name", kinds.NAMES)


@every_kind
def test_it_offers_every_name(name):
    kind = kinds.load(name)
    assert [each for each in kinds.Kind.__annotations__ if not hasattr(kind, each)] == []
    assert next(iter(kind.SEARCHES)) == "backtracking"


@every_kind
@given(data=st.data())
def test_a_puzzle_survives_text_links_and_workers(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    assert kind.read(kind.write(puzzle)) == puzzle
    assert {pickle.loads(pickle.dumps(puzzle))} == {puzzle}
    for mode in links.MODES:
        assert from_link(to_link(puzzle, mode)) == puzzle
        assert (
            kinds.interpret(name, "https://example.org/" + to_link(puzzle, mode)).puzzle == puzzle
        )
    assert not set(kind.encode(puzzle, False)) & {*SETTINGS, *NOTES, *MOMENT}


@every_kind
@given(data=st.data())
def test_an_answer_has_a_reason_unless_solved_and_exports_with_its_puzzle(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    answer = kind.solve(puzzle, limit=2)
    fields = json.loads(json.dumps(answer.as_json()))
    assert ("reason" in fields) == (answer.status is not Status.SOLVED)
    exported = f"{kind.write(puzzle)}\n{SOLUTION_RULE}\n{kind.show(puzzle, answer)}\n"
    assert kind.read(exported) == puzzle


@every_kind
@given(data=st.data())
def test_any_text_is_a_puzzle_or_our_own_error(name, data):
    kind = kinds.load(name)
    text = data.draw(st.sampled_from(list(kind.EXAMPLES.values())))
    start = data.draw(st.integers(0, len(text)))
    text = (
        text[:start]
        + data.draw(st.text(max_size=8))
        + text[start + data.draw(st.integers(0, 50)) :]
    )
    try:
        puzzle = kind.read(text)
    except PuzzleError:
        return
    assert kind.read(kind.write(puzzle)) == puzzle


@given(st.sampled_from(LINKS), st.data())
def test_any_link_with_a_sound_checksum_is_a_puzzle_or_our_own_error(sample, data):
    link = links.parse(sample[0])
    field = data.draw(st.sampled_from(sorted(link.fields)))
    value = data.draw(st.text("0129,x-=Aa.", max_size=12) | st.text() | st.binary().map(links.pack))
    try:
        puzzle = from_link(str(links.Link(link.kind, link.mode, {**link.fields, field: value})))
    except PuzzleError:
        return
    assert from_link(to_link(puzzle)) == puzzle


@pytest.mark.parametrize(("link", "text"), LINKS)
def test_links_of_every_format_version_still_open(link, text):
    assert from_link(link) == kinds.load(links.parse(link).kind).read(text)


@every_kind
def test_a_seed_fixes_what_is_made_and_it_can_be_solved(name):
    kind = kinds.load(name)
    made = kind.make(seed=4, limit=2)
    assert made == kind.make(seed=4, limit=2) != kind.make(seed=5, limit=2)
    assert [kind.solve(puzzle).status for puzzle in made] == [Status.SOLVED] * 2
