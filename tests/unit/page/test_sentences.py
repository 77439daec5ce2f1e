"""What Watch says is read back as a person would read it, and held to an account kept here."""

import re
from itertools import pairwise, permutations
from math import inf, sqrt

import pytest
from hypothesis import given, settings, strategies as st

from backtrack import alphametic, maze as mazes, queens
from backtrack.core import kinds
from backtrack.core.steps import Place, Queue, Reject, Solution, TakeBack, Visit
from backtrack.maze import MOVES, MUD, OPEN, WALL
from backtrack.page.drawing import rulers
from backtrack.page.drawing.picture import Label, Path, Slide
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.page.modes.watch.narration import narrate
from backtrack.page.puzzles.maze.building import building_in
from backtrack.permutations import Items, Word
from tests.unit.maze.strategies import best_cost, least_sums, price
from tests.unit.page.browsers import part
from tests.unit.queens.strategies import attack, brute_force, region
from tests.unit.strategies import PUZZLES, puzzles_for

seeded = settings(max_examples=30, derandomize=True)


def scene_of(puzzle, search):
    return part(kinds.kind_of(puzzle).name, "watch").Show(puzzle, search)


def told(scene, most=10**6):
    """Each step, all that is said of it, and the player that stands at it."""
    player = scene.player()
    while player.now.number < most and player.forward():
        headline, detail = scene.say(player.now.step, player.now)
        assert headline == " ".join(headline.split()) and detail.endswith(".")
        yield player.now.step, f"{headline}. {detail}", player


def at(scene, number):
    player = scene.player()
    while player.now.number < number and player.forward():
        pass
    return player


def drawn(scene, player):
    picture = scene.picture(player.now, player.marks)
    shapes = picture.shapes(picture.whole())
    return [each for s in shapes for each in (s.shapes if isinstance(s, Slide) else [s])]


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Label)]


def cells_in(said):
    return [(int(row), int(column)) for row, column in re.findall(r"row (\d+), column (\d+)", said)]


words = st.text("ABC ", min_size=1, max_size=4).map(Word)
lists = st.lists(st.sampled_from([2, 10, 33, 4]), min_size=1, max_size=4).map(Items)
some = (words | lists).flatmap(lambda word: st.integers(1, len(word.letters)).map(word.taking))


def letters_in(word, text):
    text = text.strip("“”").replace("␣", " ").replace("the space", " ").replace("The space", " ")
    return tuple(text.split(", ") if isinstance(word, Items) else text)


@seeded
@given(words | lists | some)
def test_what_is_said_to_be_listed_has_been(word):
    listed, row = [], list(word.letters)
    for step, said, _ in told(scene_of(word, "backtracking")):
        assert word.noun == "letter" or "letter" not in said
        if isinstance(step, Solution):
            number, text = re.match(r"Arrangement (\d+): (.+?)\. ", said).groups()
            listed.append(letters_in(word, text))
            assert int(number) == len(listed) and listed[-1] == tuple(row[: word.places])
            continue
        deed, name, place = re.match(r"(\w+)(?: back)? (.+?) \w+ place (\d)", said).groups()
        here, there = int(place) - 1, int(re.findall(r"place (\d)", said)[deed == "Swap"]) - 1
        if deed == "Swap":
            row[here], row[there] = row[there], row[here]
        assert (row[here],) == letters_in(word, name)
        if "only" in said:
            assert here == len(row) - 1
        if not isinstance(step, Place):
            start = letters_in(word, re.search("starts with (.+) is listed", said)[1])
            orders = permutations(word.letters, word.take)
            meant = {order for order in orders if order[: len(start)] == start}
            assert meant and meant <= set(listed)
        if back := re.search(r"back to place (\d)", said):
            there = int(back[1]) - 1
            row[here], row[there] = row[there], row[here]
    assert row == list(word.letters)


@seeded
@given(words | lists | some)
def test_following_the_words_of_next_in_order_lists_in_order(word):
    row, orders = sorted(word.letters), sorted(set(permutations(word.letters, word.take)))
    for step, said, player in told(scene_of(word, "next")):
        assert word.noun == "letter" or "letter" not in said
        if isinstance(step, Solution):
            assert tuple(row[: word.places]) == orders[player.now.solutions - 1]
            continue
        here = int(re.search(r"place (\d)", said)[1]) - 1
        if found := re.search(r"\. (.+) does not sort before (.+) on its right", said):
            assert letters_in(word, found[1]) + letters_in(word, found[2]) == (*row[here:][:2],)
            assert row[here] >= row[here + 1]
            assert ("no arrangement comes after" in said) == player.ended
        elif found := re.match(r"Swap (.+) into .* right of (.+), it is the next larger", said):
            larger = min(letter for letter in row[here:] if letter > row[here])
            assert letters_in(word, found[1]) + letters_in(word, found[2]) == (larger, row[here])
            there = max(place for place, letter in enumerate(row) if letter == larger)
            row[here], row[there] = row[there], row[here]
        else:
            row[here:] = row[here:][::-1]
            assert row[here:] == sorted(row[here:], reverse="left out" in said)
            assert said.startswith("Nothing") == (len(row[here:]) == 1)


def test_the_end_says_what_its_last_step_was():
    scene = scene_of(Word("ABC"), "next")
    _, headline, detail, _ = narrate(scene, at(scene, inf))
    assert headline == "6 arrangements in all"
    assert detail.startswith("No swap at place 1. C does not sort before B on its right, so no")
    assert not any("letter" in s.about for s in scene_of(Items([1]), "next").alternatives.values())


def test_a_long_start_is_not_cut_short():
    scene = scene_of(Word("A" * 39 + "B"), "backtracking")
    said = next(said for step, said, _ in told(scene) if isinstance(step, TakeBack))
    assert "starts with the first 39 letters here and then B is listed" in said


@pytest.mark.parametrize("search", queens.SEARCHES)
@seeded
@given(data=st.data())
def test_what_is_said_of_queens(search, data):
    board = data.draw(puzzles_for("queens", search))
    span, placed, found = range(board.size), [], []
    squares = {f"{'abcdef'[c]}{board.size - r}": (r, c) for r in span for c in span}
    solutions = [set(zip(rows, span, strict=True)) for rows in brute_force(board)]
    for step, said, _ in told(scene_of(board, search), 400):
        named = [*dict.fromkeys(map(squares.get, re.findall(r"\b[a-f]\d\b", said)))]
        standing = board.queens.union(placed)
        if isinstance(step, Solution):
            found.append(standing)
            assert standing in solutions and said.startswith(f"Solution {len(found)}.")
            continue
        if isinstance(step, Place | TakeBack):
            assert named == [step.choice] and ("given" in said) == (step.choice in board.queens)
            assert ("Nothing is tested" in said) <= (search == "brute")
        if "Nothing attacks" in said or "No queen touches" in said:
            assert ("region" in said) == bool(board.regions)
            assert not any(attack(named[0], queen, board) for queen in standing)
        if "has been tried" in said:
            assert all(each in found for each in solutions if standing <= each)
        if "No queen on" in said:
            assert named[0] not in standing
        if "is blocked" in said:
            assert named[0] in board.blocked
        if "full board" in said:
            assert {column for _, column in standing} == set(span) and set(named) <= standing
        if line := re.search(r"(?:same |(?=touching))(\w+)", said):
            (r, c), (y, x) = named
            facts = {"row": r == y, "column": c == x}
            if board.regions:
                facts["region"] = region(board, (r, c)) == region(board, (y, x))
                facts["touching"] = abs(r - y) == abs(c - x) == 1
            else:
                facts["diagonal"] = abs(r - y) == abs(c - x)
            assert facts[line[1]]
            assert named[1] in standing
        if line := re.search(r"all of \w+ (\w) would", said):
            left = {square for name, square in squares.items() if line[1] in name}
            if line[1].isupper():
                left = {square for square in squares.values() if region(board, square) == line[1]}
            rivals = standing | {named[0]}
            assert left and all(
                any(attack(s, q, board) for q in rivals) for s in left - board.blocked
            )
        if isinstance(step, Place):
            placed.append(step.choice)
        elif isinstance(step, TakeBack):
            placed.pop()


@pytest.mark.parametrize("search", alphametic.SEARCHES)
@seeded
@given(puzzle=PUZZLES["alphametic"], pin=st.none() | st.integers(0, 1))
def test_what_is_said_of_digits_is_on_the_tiles(search, puzzle, pin):
    if pin is not None and puzzle.letters and not puzzle.pins:
        puzzle = puzzle.pin(puzzle.letters[0], pin)
    scene, pins = scene_of(puzzle, search), dict(puzzle.pins)
    for step, said, player in told(scene, 40):
        labels = texts(drawn(scene, player))
        tiles = set(pairwise(labels))  # a digit, and the letter under it
        assert all((str(digit), letter) in tiles for letter, digit in pins.items())
        if taken := re.search(r"(\d+) is taken by (\w)", said):
            assert taken.groups() in tiles
        if isinstance(step, Place | TakeBack):
            assert ("pinned" in said) == (step.choice.letter in pins)
        if "arithmetic holds" in said:
            digits = dict(player.now.choices())
            assert digits in alphametic.solve(puzzle, limit=10**4).solutions
        if column := re.search(r"n (?:the (\S+) column|(column \d+) from)", said):
            is_stacked = len(alphametic.as_sum(puzzle).addends) > 1
            assert not is_stacked or (column[1] or column[2]) in " ".join(labels)
        if adding := re.search(r"(\d+(?: \+ \d+)+)(?: carried)? makes (\d+)", said):
            assert sum(map(int, adding[1].split("+"))) == int(adding[2])
        if ending := re.search(r"(\d+), which does not end in (\d+)", said):
            assert int(ending[1]) % puzzle.base != int(ending[2])


def test_digits_that_could_not_be_judged_are_not_called_wrong():
    scene = scene_of(alphametic.read("9^9^9 + A = 9^9^9 + 1"), "naive")
    assert any(said.startswith("A = 1 cannot be judged") for _, said, _ in told(scene))


def beside(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in MOVES.values()]


def guess(maze, cell):
    gaps = (sorted([abs(cell[0] - row), abs(cell[1] - column)]) for row, column in maze.goals)
    return min(more + less * (sqrt(2) - 1 if maze.diagonals else 1) for less, more in gaps)


@pytest.mark.parametrize("search", mazes.SEARCHES)
@seeded
@given(maze=PUZZLES["maze"])
def test_what_is_said_of_a_maze(search, maze):
    seen, path, frontier, costs, here = set(), [], [], {}, None
    ranks = {
        "waited longer": frontier.index,
        "cheaper to reach": costs.get,
        "cost plus distance": lambda cell: costs[cell] + guess(maze, cell),
        "looks nearer": lambda cell: guess(maze, cell),
    }
    for step, said, _ in told(scene_of(maze, search)):
        cells = cells_in(said)
        if isinstance(step, Solution):
            assert_the_route_is_as_said(maze, step.choice, said)
        elif way := re.match(r"No way (\S+): \w+ (\w+)", said):
            down, right = MOVES[way[1].upper()]
            target = here[0] + down, here[1] + right
            assert cells == [here] and price(maze, here, target) == inf
            assert (way[2] == "edge") == (target not in maze)
        elif "no cheaper" in said:
            assert costs[cells[0]] <= costs[here] + price(maze, here, cells[0]) + 1e-6
        elif isinstance(step, Reject):
            assert "seen before" in said and cells[0] in seen
        elif isinstance(step, TakeBack):
            assert cells == [path.pop(), *path[-1:]]
            assert all(near in seen or price(maze, here, near) == inf for near in beside(here))
            assert ("cut off" in said) == (not path)
            here = path[-1] if path else None
        elif isinstance(step, Place):
            if way := re.match(r"Go (\S+) to", said):
                assert MOVES[way[1].upper()] == (cells[0][0] - here[0], cells[0][1] - here[1])
            else:
                assert step.choice in maze.goals and ("again" in said) == bool(seen)
            assert step.choice not in seen
            seen.add(here := step.choice)
            path.append(here)
        elif isinstance(step, Queue):
            [cell] = cells
            assert "at the mouse" not in said or cell == maze.start
            assert "at the cheese" not in said or cell in maze.goals
            costs[cell] = costs[here] + price(maze, here, cell) if here else 0
            if cost := re.search(r"costs (.+)\.$", said):
                assert float(cost[1]) == pytest.approx(costs[cell], abs=0.006)
            seen.add(cell)
            frontier += [cell] * (cell not in frontier or search == "bidirectional")
        else:
            assert isinstance(step, Visit)
            [here] = cells
            for claim, rank in ranks.items():
                assert claim not in said or rank(here) <= min(map(rank, frontier)) + 1e-6
            frontier.remove(here)


def assert_the_route_is_as_said(maze, route, said):
    moves, cost = re.match(r"A route: (\d+) moves?(?:, cost (\d+(?:\.\d+)?))?", said).groups()
    paid = sum(price(maze, *move) for move in pairwise(route))
    assert int(moves) == len(route) - 1 and float(cost or moves) == pytest.approx(paid, abs=0.006)
    assert bool(cost) == (maze.diagonals or MUD in maze.tiles)
    if "No route is cheaper" in said:
        assert paid == pytest.approx(best_cost(maze))
    if "fewer moves" in said:
        fewest = least_sums(maze, maze.start, lambda a, b: 1 if price(maze, a, b) < inf else inf)
        assert int(moves) == min(map(fewest.get, maze.goals))


@pytest.mark.parametrize(
    ("search", "headline"),
    [("bfs", "A route: 17 moves, cost 57"), ("astar", "A route: 27 moves, cost 31")],
)
def test_the_muddy_field_shows_its_costs_and_its_mud(search, headline):
    scene = scene_of(mazes.read(mazes.EXAMPLES["Muddy field"]), search)
    player = at(scene, inf)
    assert narrate(scene, player).headline == headline
    fills = [shape.fill for shape in drawn(scene, player) if isinstance(shape, Path)]
    assert "mud" in fills[fills.index("reach") :]


@pytest.mark.parametrize("number", [0, 1])
def test_a_search_from_the_cheese_says_why(number):
    scene = scene_of(mazes.read("S..G"), "backtracking")
    words = narrate(scene, at(scene, number))
    assert "at the cheese" in words.headline and "walking order" in words.detail


@pytest.mark.parametrize("style", mazes.STYLES)
@pytest.mark.parametrize("seed", range(3))
def test_following_a_builders_words_builds_the_maze(style, seed):
    [made] = mazes.make(seed=seed, rows=4, columns=5, style=style, loops=0.2)
    scene = building_in(made, f"{style},0.2,{seed}", {})
    tiles = bytearray(scene.sheet()[0])

    def wall(one, other):
        return (one[0] + other[0] + 1) * made.width + one[1] + other[1] + 1

    def neighbours(room):
        return [near for near in beside(room)[:4] if near in made]

    def joined_to(room):
        rooms = [room]
        for room in rooms:
            rooms += [
                n for n in neighbours(room) if tiles[wall(room, n)] == OPEN and n not in rooms
            ]
        return rooms

    for step, said, _ in told(scene):
        rooms = cells_in(said)
        if said.startswith("Put up"):
            line, first, last, door = map(int, re.findall(r"\d+", said))
            for along in set(range(first, last + 1)) - {door}:
                sides = (line, along), (line + 1, along)
                tiles[wall(*(side if "below" in said else side[::-1] for side in sides))] = WALL
        elif said.startswith(("Open", "Rub out")):
            before, after = (WALL, OPEN) if said.startswith("Open") else (OPEN, WALL)
            assert tiles[wall(*rooms)] == before
            tiles[wall(*rooms)] = after
        elif said.startswith("Back up"):
            assert set(neighbours(rooms[1])) <= set(joined_to(rooms[0]))
        else:
            assert set(rooms) <= set(joined_to(step.choice.origin))
    assert tiles == made.tiles


def labels_on(picture, canvas, zoom=1):
    size = rulers.type_size(min(canvas))
    view = Viewport(canvas, (picture.width, picture.height), picture.margin)
    view.gutter = rulers.gutter(picture, size)
    view.zoom_by(zoom)
    return view, [s for s in rulers.shapes(picture, view.window(), size) if isinstance(s, Label)]


@seeded
@given(st.sampled_from([1, 4, 26, 27, 100, 10**6]), st.integers(250, 900), st.integers(1, 10**5))
def test_labels_are_in_view_apart_and_as_the_board_names_its_lines(size, side, zoom):
    board = queens.Board(size)
    for closer in (1, zoom):
        view, labels = labels_on(
            part("queens", "picture").figure(board, None), (side, side), closer
        )
        window = view.window()
        top = min(label.y for label in labels)
        columns = [label for label in labels if label.y == top]
        rows = [label for label in labels if label.y != top]
        assert rows and all(row.text == board.row_label(int(row.y)) for row in rows)
        assert all(column.text == board.column_label(int(column.x)) for column in columns)
        assert all(b.y - a.y >= a.size for a, b in pairwise(rows))
        assert all(b.x - a.x > 0.6 * b.size * len(b.text) for a, b in pairwise(columns))
        assert all(window.left < at.x < window.right and window.top < at.y for at in labels)


def test_a_maze_is_labelled_on_a_phone_at_little_cost_and_not_on_paper():
    picture = part("maze", "picture").figure(mazes.blank(30, 30), None)
    view, labels = labels_on(picture, (330, 400))
    assert texts(labels)[:3] == ["0", "2", "4"] and view.gutter[0] < 20
    assert view.is_on_labels((5, 200)) and not view.is_on_labels((25, 200))
    assert "<text" not in svg(picture, pixels=900) and "<text" in svg(picture, labelled=True)


def test_places_and_columns_are_labelled():
    scene = scene_of(Word("ABC"), "backtracking")
    assert texts(drawn(scene, at(scene, 0)))[::2] == ["place 1", "place 2", "place 3"]
    scene = scene_of(alphametic.read("TO + GO = OUT"), "backtracking")
    assert texts(drawn(scene, at(scene, 0)))[-3:] == ["units", "tens", "hundreds"]
