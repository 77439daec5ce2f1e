"""Sheets: their links, how they are kept and dealt, and what their pages say."""

import json
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from backtrack import alphametic, maze, permutations, queens
from backtrack.core import kinds, links
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.page.drawing.picture import Label
from backtrack.page.make.folder import Folder
from backtrack.page.make.sheet import Item, Sheet, from_link
from backtrack.page.make.supply import dealing, making_others
from backtrack.page.puzzles.alphametic.make import paper as sums
from backtrack.page.puzzles.maze.make import paper as mazes
from backtrack.page.puzzles.permutations import boxes as jumble_boxes, picture as jumble_picture
from backtrack.page.puzzles.permutations.make import paper as jumbles
from backtrack.page.state import backup
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store
from backtrack.page.state.wishes import options_in
from backtrack.permutations import Word
from tests.unit.page.browsers import Area

STARTER = (("level", "starter"),)
ITEMS = tuple(
    Item(run(kinds.load(name).making(level="starter", seed=1))[0], STARTER) for name in kinds.NAMES
)
SHEET = Sheet((*ITEMS, Item(Word("SECRET"))), "Friday / <b>", 6, 3, frozenset({"qr"}))


def forged(pairs, **fields):
    packed = links.pack(json.dumps(pairs).encode())
    return str(
        links.Link("sheet", "play", {"page": "4", "pupils": "1", "puzzles": packed, **fields})
    )


def folder_in(local, session=None):
    mine = MyPuzzles(Store(local))
    return Folder(mine, Store(session or Area())), mine


def kept(mine):
    return {from_link(entry.link) for entry in mine.newest_first().values()}


def test_a_link_gives_the_sheet_back():
    assert from_link(f"Try https://example.org/{SHEET.link}.") == SHEET


PAIR = [ITEMS[0].link, None]


@pytest.mark.parametrize(
    "link",
    [
        SHEET.link[:-9],
        forged({}),
        forged([]),
        forged([[1, None]]),
        forged([[SHEET.link, None]]),
        forged([[ITEMS[0].link, {"rows": 5}]]),
        forged([PAIR] * 61),
        forged([PAIR] * 7, pupils="40"),
        forged([PAIR], pupils="0"),
        forged([PAIR], page="7"),
        forged([[kinds.to_link(maze.blank(600, 600)), None]] * 2),
        forged([[ITEMS[0].link, {"word": "a" * 500_000}]]),
    ],
    ids=range(12),
)
def test_a_damaged_or_outsized_link_is_refused(link):
    with pytest.raises(PuzzleError):
        from_link(link)


def test_one_entry_follows_a_sheets_edits_through_a_reload_and_a_backup():
    folder, mine = folder_in(local := Area())
    folder.edit(Sheet(ITEMS))
    folder.edit(SHEET)
    folder.edit(SHEET.spliced(0))
    folder.undo()
    assert kept(mine) == {SHEET} and folder_in(local)[0].sheet == SHEET
    elsewhere = MyPuzzles(Store(Area()))
    assert run(backup.loading(elsewhere, backup.write(mine))).new == 1
    assert kept(elsewhere) == {SHEET}


def test_a_sheet_outlasts_a_new_one_another_tabs_edits_and_its_receivers():
    folder, mine = folder_in(local := Area())
    folder.edit(SHEET)
    other = folder_in(local)[0]
    folder.edit(first := SHEET.spliced(0))
    other.edit(second := SHEET.spliced(1))
    folder.open(Sheet())
    folder.edit(third := Sheet(ITEMS))
    folder.open(SHEET)
    folder.edit(fourth := replace(SHEET, title="Mine"))
    assert kept(mine) == {first, second, third, fourth, SHEET}


def test_each_pupil_gets_other_puzzles_and_the_same_ones_every_time():
    hands = run(dealing(SHEET.items, 3))
    assert hands[0] == [item.puzzle for item in SHEET.items]
    assert [len(set(place)) for place in zip(*hands, strict=True)] == [3, 3, 3, 3, 1]
    assert run(dealing(from_link(SHEET.link).items, 3)) == hands


def test_a_short_list_of_words_is_used_up_and_then_dealt_in_other_orders():
    words = [Word("cat"), Word("dog"), Word("hen")]
    options, kind = {"words": ["cat", "dog", "hen"]}, kinds.kind_of(words[0])
    for seed in range(5):
        assert run(making_others(kind, options, seed, 1, words[:2])) == words[2:]
    hands = run(dealing([Item(word, (("words", "cat dog hen"),)) for word in words], 3))
    assert len({*map(tuple, hands)}) == 3 and all(set(hand) == set(words) for hand in hands)


@pytest.mark.parametrize("first", [("leaf", "soil"), ("photosynthesis", "stem")])
def test_each_pupils_words_are_as_hard_as_the_first_pupils(first):
    recipe = (*STARTER, ("words", "leaf, carbon dioxide, petal, photosynthesis, stem, soil"))
    hands = run(dealing([Item(Word(text), recipe) for text in first], 3))
    assert {tuple(len(word.text) for word in hand) for hand in hands} == {tuple(map(len, first))}
    assert len({*map(tuple, hands)}) == 3


@pytest.mark.parametrize(("level", "answers"), [("starter", 6), ("easy", 4)])
def test_a_page_is_filled_with_no_answer_twice(level, answers):
    for seed in range(3):
        taken, options = queens.make(level=level, seed=seed, limit=1), {"level": level}
        boards = taken + run(making_others(queens.KIND, options, seed, 5, taken, may_repeat=False))
        assert len(boards) == len({queens.solve(b).solutions[0] for b in boards}) == answers
    [another] = run(making_others(queens.KIND, options, 9, 1, boards))
    assert another not in boards


@pytest.mark.parametrize("shape", ["square", "round", "hex", "triangle"])
def test_a_key_speaks_of_other_routes_only_if_there_are_some(shape):
    seen = set()
    for seed, loops in enumerate([0, 0.05, 0.1, 0.1, 0.1, 0.4]):
        [made] = maze.make(seed=seed, shape=shape, rows=4, columns=4, loops=loops)
        answer = maze.solve(made, count=True)
        assert bool(mazes.other_routes(made, answer)) == (answer.count > 1)
        seen.add(answer.count > 1)
    assert seen == {True, False}


def test_the_mouse_and_the_cheese_are_large_and_outside_a_maze():
    [made] = maze.make(seed=1, rows=17, columns=13)
    picture = mazes.on_paper(made, None)
    spots = {shape.at for shape in picture.shapes(picture.whole()) if getattr(shape, "at", None)}
    (_, top, _, bottom), sprites = picture.bounds, [spot for spot in spots if spot[2] > 2]
    assert len(spots) == len(sprites) == 2
    assert all(top <= y - size / 2 and y + size / 2 <= bottom for _, y, size in sprites)
    assert all(y + size / 2 < 0 or y - size / 2 > 17 for _, y, size in sprites)


def test_the_letters_of_a_sum_leave_room_for_digits():
    picture = sums.on_paper(alphametic.read("TO + GO = OUT"), None)
    labels = [s for s in picture.shapes(picture.whole()) if getattr(s, "text", "").isalpha()]
    assert "".join(label.text for label in labels) == "TOGOOUT"
    assert max(label.size for label in labels) < picture.height / 10


def labels_of(picture):
    return [shape for shape in picture.shapes(picture.whole()) if isinstance(shape, Label)]


def test_a_key_shows_missing_digits_without_their_names():
    puzzle = alphametic.read("?4 + 2? = 61")
    labels = labels_of(sums.on_paper(puzzle, alphametic.solve(puzzle)))
    assert "".join(label.text for label in labels if label.text.isdigit()) == "1342761"
    assert not any("?" in label.text for label in labels)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("carbon dioxide", ["###### #######"]),
        ("electroencephalogram", ["#" * 20]),
        ("the great barrier reef", ["### #####", "####### ####"]),
    ],
)
def test_a_jumble_has_a_box_for_each_letter_and_breaks_only_between_words(text, lines):
    labels, drawn = labels_of(jumbles.on_paper(Word(text), None)), {}
    assert sorted("".join(label.text for label in labels)) == sorted(text.replace(" ", ""))
    boxes = [label for label in labels if not label.text]
    for before, box in zip([boxes[0], *boxes], boxes, strict=False):
        is_apart = box.y == before.y and box.x - before.x > 1.5 * jumble_boxes.PITCH
        drawn[box.y] = drawn.get(box.y, "") + " " * is_apart + "#"
    assert list(drawn.values()) == lines


def test_a_jumbles_key_is_written_out():
    key = jumbles.on_paper(word := Word("carbon dioxide"), permutations.solve(word))
    assert [label.text for label in labels_of(key)] == ["carbon dioxide"]


def test_an_exported_jumble_has_a_gap_and_no_tile_for_a_space():
    word = Word("carbon dioxide")
    for answer in (None, permutations.solve(word)):
        labels = labels_of(jumble_picture.figure(word, answer))
        assert sorted("".join(label.text for label in labels)) == sorted("carbondioxide")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("post", "The letters also spell POTS, SPOT, STOP and TOPS, but this is the word meant."),
        ("Lemon", "The letters also spell MELON, but this is the word meant."),
        ("torte", "The letters may spell another word, but this is the one meant."),
        ("honey", ""),  # which has a clue
    ],
)
def test_a_jumbles_key_names_the_other_words(text, note):
    assert jumbles.other_words(Word(text)) == note


@pytest.mark.parametrize(("level", "answers"), [("starter", 10), ("easy", 4)])
def test_pupils_boards_have_different_answers_as_far_as_there_are_any(level, answers):
    def dealt(each, pupils):
        items = [Item(board, (("level", level),)) for board in firsts[:each]]
        hands = run(dealing(items, pupils))
        assert len({board for hand in hands for board in hand}) == each * pupils
        return [[queens.solve(board).solutions[0] for board in hand] for hand in hands]

    made = queens.make(level=level, seed=1, limit=8)
    firsts = [*{queens.solve(board).solutions[0]: board for board in made}.values()]
    assert len({answer for hand in dealt(2, answers // 2) for answer in hand}) == answers
    column = [answer for [answer] in dealt(1, 2 * answers)]
    assert set(Counter(column).values()) == {2}
    assert all(one != other for one, other in pairwise(column))


@pytest.mark.parametrize(
    ("texts", "used"),
    [
        ({"form": "division", "words": "a b", "theme": "food"}, {"form"}),
        ({"level": "starter", "look": "digits", "theme": "food"}, {"level", "look"}),
        ({"level": "easy", "look": "digits", "theme": "food"}, {"level", "theme"}),
    ],
)
def test_the_form_leaves_out_what_the_library_would_refuse_as_unused(texts, used):
    assert options_in(alphametic.KIND.make_options, texts).keys() == used
    with pytest.raises(PuzzleError, match=r"would not be used|only for the level starter"):
        alphametic.make(**texts)
