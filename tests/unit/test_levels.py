"""Each level is what docs/levels.md says, checked by other means than the graders'."""

from collections import Counter

import pytest

from backtrack import alphametic, maze, permutations, queens
from backtrack.alphametic.maker import FORMS, LOOKS
from backtrack.core import kinds
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import run
from backtrack.core.kinds import LEVELS
from backtrack.page.puzzles.permutations import picture
from backtrack.permutations.play import Jumble
from backtrack.permutations.vocabulary import anagrams
from backtrack.permutations.vocabulary.clues import CLUES
from tests.unit.queens.test_make import falls_to_last_squares

every_level = pytest.mark.parametrize("level", LEVELS)


def hints_to_the_end(puzzle):
    game = kinds.kind_of(puzzle).game
    position, said = game.start(puzzle), []
    while not game.won(puzzle, position):
        hint = run(game.hinting(puzzle, position))
        said.append(str(game.words(puzzle, hint)))
        position = game.apply(puzzle, position, game.advice(hint))
        assert len(said) < 100
    return " ".join(said)


@every_level
@pytest.mark.parametrize("name", kinds.NAMES)
def test_a_level_is_enough_and_survives_text_and_links(name, level):
    kind = kinds.load(name)
    [puzzle] = run(kind.making(seed=2, level=level))
    assert run(kind.grading(puzzle)) == level
    assert kind.read(kind.write(puzzle)) == puzzle == kinds.from_link(kinds.to_link(puzzle, "play"))


@pytest.mark.parametrize("name", kinds.NAMES)
def test_an_unknown_level_is_refused(name):
    with pytest.raises(PuzzleError, match="starter, easy, medium or hard"):
        run(kinds.load(name).making(level="dire"))


# Mazes


def tempting_turnings(made):
    def exits(room):
        if isinstance(made, maze.ShapedMaze):
            return made.exits(room)
        beside = [(room[0] + a, room[1] + b) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]]
        return [n for n in beside if n in made and made.tiles[made.between(room, n)] != maze.WALL]

    def walks(walk):
        yield walk
        for near in set(exits(walk[-1])) - set(walk):
            yield from walks([*walk, near])

    every = list(walks([made.start]))
    route = next(walk for walk in every if walk[-1] in made.goals)
    return len({w[-3] for w in every if len(w) > 3 and w[-4] in route[:-1] and w[-3] not in route})


@pytest.mark.parametrize("shape", ["square", "round", "hex", "triangle"])
@pytest.mark.parametrize(
    ("level", "least", "most"),
    [("starter", 1, 2), ("easy", 3, 5), ("medium", 6, 9), ("hard", 10, 99)],
)
def test_a_maze_has_the_wrong_turnings_of_its_level(level, least, most, shape):
    for made in maze.make(seed=1, limit=3, level=level, shape=shape):
        assert least <= tempting_turnings(made) <= most


@every_level
def test_a_maze_for_a_phone_stands_upright_with_few_columns(level):
    [made] = maze.make(seed=1, level=level, upright=True)
    assert made.columns < made.rows <= 15
    assert run(maze.grading(maze.edit.as_tiles(made))) == level


def test_a_size_of_your_own_outranks_the_level():
    [made] = maze.make(seed=1, level="hard", rows=2, columns=50)
    assert (made.rows, made.columns) == (2, 50)


def test_a_maze_with_no_route_has_no_level():
    assert run(maze.grading(maze.read("S#G\n.#."))) is None


# Queens


@every_level
@pytest.mark.parametrize("regions", [False, True])
def test_a_board_takes_the_reasoning_of_its_level(level, regions):
    for board in queens.make(seed=1, limit=2, level=level, regions=regions):
        assert queens.solve(board, count=True).count == 1
        assert (board.size <= 5) == (level == "starter")
        assert run(queens.grading(board)) == level
        assert regions or falls_to_last_squares(board) == (level in ("starter", "easy"))


def test_a_starter_board_cannot_be_large():
    with pytest.raises(PuzzleError, match="largest starter board has 5"):
        queens.make(level="starter", size=8)


# Sums


def unknowns_left(puzzle):
    return len(puzzle.unknowns) - len(puzzle.pins)


@pytest.mark.parametrize("options", [*({"look": look} for look in LOOKS), {"theme": "animals"}])
def test_a_starter_sum_is_small_and_needs_no_cases(options):
    for puzzle in alphametic.make(seed=1, limit=8, level="starter", **options):
        assert 2 <= unknowns_left(puzzle) <= 4
        assert puzzle.pins or any(char.isdigit() for char in puzzle.text)
        assert max(map(len, puzzle.words)) <= 3
        assert alphametic.solve(puzzle, count=True).count == 1
        assert alphametic.read(alphametic.write(puzzle)) == puzzle
        assert "case" not in hints_to_the_end(puzzle)


def test_an_easy_sum_goes_a_column_at_a_time():
    for puzzle in alphametic.make(seed=1, limit=6, level="easy"):
        assert unknowns_left(puzzle) <= 7 and alphametic.solve(puzzle, count=True).count == 1
        assert "case" not in hints_to_the_end(puzzle)
        position = alphametic.Position(puzzle)
        while not position.won:
            hint = run(alphametic.hinting(position))
            assert len(hint.columns) <= 1
            position = alphametic.GAME.apply(puzzle, position, alphametic.GAME.advice(hint))


def test_no_hint_for_a_medium_sum_takes_cases_within_cases():
    for puzzle in alphametic.make(seed=1, limit=3, level="medium"):
        assert alphametic.solve(puzzle, count=True).count == 1
        assert "cases within cases" not in hints_to_the_end(puzzle)


def test_words_that_make_no_sum_of_the_level_give_none():
    assert alphametic.make(words=["a", "elephant"], level="hard") == []


@pytest.mark.parametrize("form", FORMS)
def test_a_higher_level_hides_more_of_a_skeleton(form):
    for level, least, most in zip(LEVELS, (2, 5, 8, 13), (4, 7, 12, 99), strict=True):
        [puzzle] = alphametic.make(seed=1, form=form, level=level)
        cells = [cell for word in puzzle.skeleton.words for cell in word]
        assert least <= sum(isinstance(cell, str) for cell in cells) <= most
        assert alphametic.solve(puzzle, count=True).count == 1


# Jumbles


@pytest.mark.parametrize(
    ("level", "lengths"),
    [("starter", {3, 4}), ("easy", {5}), ("medium", {6, 7}), ("hard", {8, 9, 10})],
)
def test_our_jumbles_have_their_length_and_a_clue_that_keeps_the_secret(level, lengths):
    words = permutations.make(level=level, limit=99)
    assert len(words) >= 30 and {len(word.text) for word in words} == lengths
    for word in words:
        assert word.text not in permutations.clue(word).upper() != ""


def test_our_words_have_no_anagram_that_we_know_and_the_anagrams_each_have_one():
    spellings = Counter("".join(sorted(word)) for word in {*CLUES, *anagrams.ANAGRAMS})
    assert [word for word in CLUES if spellings["".join(sorted(word))] > 1] == []
    assert [word for word in anagrams.ANAGRAMS if spellings["".join(sorted(word))] < 2] == []


@pytest.mark.parametrize(
    ("letters", "expected"), [("post", True), ("stop", False), ("ptos", False)]
)
def test_another_word_is_known_for_one(letters, expected):
    assert Jumble(permutations.Word("stop"), tuple(letters)).is_another_word == expected


@pytest.mark.parametrize("text", ["crocodile", "mitochondrion", "carbon dioxide"])
def test_a_word_on_paper_stays_in_one_row(text):
    [word] = permutations.make(words=[text])
    assert picture.row(word.letters).height <= picture.row("a").height
