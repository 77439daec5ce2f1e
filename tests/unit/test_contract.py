"""What every kind of puzzle promises, so that the page and the command line are written once."""

import json
import pickle
from contextlib import suppress
from functools import partial
from importlib import import_module
from inspect import signature
from itertools import islice
from math import nan

import pytest
from hypothesis import given, strategies as st

from backtrack import PuzzleError, Status, from_link, to_link
from backtrack.core import kinds, limits, links
from backtrack.core.answers import undecided
from backtrack.core.jobs import run
from backtrack.core.reading import SOLUTION_RULE
from backtrack.core.steps import Step
from backtrack.page.state.entry import NOTES
from backtrack.page.state.tab import MOMENT, SETTINGS
from tests.samples import LINKS
from tests.unit.strategies import ILLEGAL_MOVES, PUZZLES, puzzles_for

every_kind = pytest.mark.parametrize("name", kinds.NAMES)


def solved(kind, puzzle, **options):
    return run(kind.solving(puzzle, **options))


def first_example(kind):
    return kind.read(next(iter(kind.examples.values())))


def sent(value):
    """As it reaches a worker."""
    return pickle.loads(pickle.dumps(value))


def stored(move):
    """As it comes back from storage."""

    def frozen(value):
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return frozen(json.loads(json.dumps(move)))


def check_words(words):
    assert words.headline and not words.headline.endswith(".")
    assert isinstance(words.detail, str)


@every_kind
def test_it_describes_itself(name):
    kind = kinds.load(name)
    assert kind.name == name and kind.summary.endswith(".")
    assert sent(kind) is kinds.kind_of(first_example(kind)) is kind
    assert all(name in command.split()[:2] for command in kind.commands)
    assert next(iter(kind.searches)) == "backtracking"


@every_kind
def test_its_package_offers_the_documented_names(name):
    kind, package = kinds.load(name), import_module(f"backtrack.{name}")
    for same in "interpret", "write", "show", "solving", "making":
        assert getattr(package, same) is getattr(kind, same)
    assert package.SEARCHES is kind.searches
    [puzzle] = sent(package.make)(seed=1, limit=1)
    assert sent(package.read)(package.write(puzzle)) == puzzle
    assert sent(package.solve)(puzzle).status is Status.SOLVED


@every_kind
def test_its_options_are_the_keywords_of_its_functions(name):
    kind = kinds.load(name)
    for function, options, common in [
        (kind.interpret, kind.read_options, []),
        (
            kind.solving,
            kind.solve_options,
            ["algorithm", "limit"] + ["executor"] * kind.takes_executor,
        ),
        (kind.making, kind.make_options, ["seed", "limit"]),
    ]:
        assert {*common, *(option.name for option in options)} <= {*signature(function).parameters}


@every_kind
def test_an_option_that_counts_gives_a_count_and_a_time_limit(name):
    kind = kinds.load(name)
    puzzle = first_example(kind)
    assert kind.time_limit(puzzle) == limits.SECONDS
    for option in kind.solve_options:
        assert option.parse is None or not (option.counts or option.in_link)
        if option.counts:
            assert solved(kind, puzzle, limit=1, **{option.name: True}).count
            assert kind.time_limit(puzzle, **{option.name: True}) in (None, limits.SECONDS)


@every_kind
def test_its_form_starts_with_the_defaults(name):
    kind = kinds.load(name)
    filled = [option for option in kind.make_options if option.field and option.field.start]
    recipe = {option.name: option.parse(option.field.start) for option in filled}
    assert run(kind.making(seed=1, limit=1, **recipe)) == run(kind.making(seed=1, limit=1))


@every_kind
def test_a_negative_limit_is_refused_alike_and_0_lists_nothing(name):
    kind, package = kinds.load(name), import_module(f"backtrack.{name}")
    for call in partial(package.solve, first_example(kind)), package.make:
        with pytest.raises(PuzzleError, match=r"^The limit cannot be negative\.$"):
            call(limit=-1)
    answer = package.solve(first_example(kind), limit=0)
    assert answer.status is Status.SOLVED and package.show(first_example(kind), answer)
    assert not getattr(answer, "solutions", ()) and package.make(limit=0) == []


@every_kind
def test_an_unknown_choice_and_a_bad_time_are_refused_alike(name):
    kind, package = kinds.load(name), import_module(f"backtrack.{name}")
    with pytest.raises(PuzzleError, match=r"^There is no algorithm “magic”\. Use backtracking"):
        package.solve(first_example(kind), algorithm="magic")
    for option in filter(lambda option: option.choices, kind.make_options):
        with pytest.raises(PuzzleError, match=rf"^There is no {option.name} “magic”\. Use "):
            package.make(**{option.name: "magic"})
    for seconds in -1, nan:
        with pytest.raises(PuzzleError, match="0 seconds or more"):
            package.solve(first_example(kind), seconds=seconds)


@every_kind
def test_an_undecided_answer_has_words(name):
    kind = kinds.load(name)
    puzzle, answer = first_example(kind), undecided(kind.answer_type, 1)
    assert kind.verdict(puzzle, answer) == ("Undecided", answer.reason)
    assert answer.reason in kind.show(puzzle, answer)


@every_kind
def test_what_only_some_kinds_have(name):
    kind = kinds.load(name)
    for text in kind.examples.values():
        assert kind.weight(kind.read(text)) >= 0
        if kind.check_extent:
            kind.check_extent(text)
    if kind.check_extent:
        with pytest.raises(PuzzleError):
            kind.check_extent("#" * (limits.FILE_BYTES + 1))


@every_kind
@given(data=st.data())
def test_every_search_agrees_with_the_solver(name, data):
    kind = kinds.load(name)
    algorithm = data.draw(st.sampled_from(list(kind.searches)))
    puzzle = data.draw(puzzles_for(name, algorithm))
    assert solved(kind, puzzle, algorithm=algorithm).status is solved(kind, puzzle).status
    with suppress(PuzzleError):  # some puzzles leave nothing to watch
        assert all(isinstance(step, Step) for step in islice(kind.searches[algorithm](puzzle), 50))


@every_kind
@given(data=st.data())
def test_following_hints_wins_exactly_when_there_is_a_solution(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    game, made = kind.game, 0
    assert game.takes(puzzle)
    position = game.start(puzzle)
    while True:
        hint = sent(run(sent(game.hinting)(puzzle, sent(position))))
        check_words(game.words(puzzle, hint))
        if (move := game.advice(hint)) is None:
            break
        assert stored(move) == move
        before, position, made = position, game.apply(puzzle, position, move), made + 1
        assert position != before and made < 200
    assert game.won(puzzle, position) == (solved(kind, puzzle).status is Status.SOLVED)
    assert not game.moves_in or game.moves_in(position) >= made


@every_kind
@given(data=st.data())
def test_an_illegal_move_changes_nothing(name, data):
    game, puzzle = kinds.load(name).game, data.draw(PUZZLES[name])
    for move in ILLEGAL_MOVES[name](puzzle):
        assert game.apply(puzzle, game.start(puzzle), stored(move)) == game.start(puzzle)


@every_kind
@given(data=st.data())
def test_a_puzzle_survives_text_links_and_workers(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    assert kind.read(kind.write(puzzle)) == puzzle
    assert {pickle.loads(pickle.dumps(puzzle))} == {puzzle}
    for mode in links.MODES:
        assert from_link(to_link(puzzle, mode)) == puzzle
        assert kind.open("https://example.org/" + to_link(puzzle, mode)).puzzle == puzzle


@every_kind
@given(data=st.data())
def test_the_fields_of_its_links_fit_beside_those_of_the_page(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    assert not set(kind.encode(puzzle, False)) & {*SETTINGS, *NOTES, *MOMENT}
    assert all(option.name in SETTINGS for option in kind.solve_options if option.in_link)


@every_kind
@given(data=st.data())
def test_an_answer_has_a_reason_unless_solved_and_exports_with_its_puzzle(name, data):
    kind, puzzle = kinds.load(name), data.draw(PUZZLES[name])
    answer = solved(kind, puzzle, limit=2)
    assert isinstance(answer, kind.answer_type)
    check_words(words := kind.verdict(puzzle, answer))
    assert words.headline in kind.show(puzzle, answer)
    fields = json.loads(json.dumps(answer.as_json()))
    assert len(fields) > 1  # a solved answer gives its solution
    assert ("reason" in fields) == (answer.status is not Status.SOLVED)
    exported = f"{kind.write(puzzle)}\n{SOLUTION_RULE}\n{kind.show(puzzle, answer)}\n"
    assert kind.read(exported) == puzzle


@every_kind
@given(data=st.data())
def test_any_text_is_a_puzzle_or_our_own_error(name, data):
    kind = kinds.load(name)
    text = data.draw(st.sampled_from(list(kind.examples.values())))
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
    made = run(kind.making(seed=4, limit=2))
    assert made == run(kind.making(seed=4, limit=2)) != run(kind.making(seed=5, limit=2))
    assert [solved(kind, puzzle).status for puzzle in made] == [Status.SOLVED] * 2
