"""The labels of rows, columns and places, by which a sentence can be checked."""

from itertools import pairwise

from hypothesis import given, strategies as st

from backtrack import alphametic, maze as mazes, queens
from backtrack.page.drawing import rulers
from backtrack.page.drawing.picture import Label
from backtrack.page.drawing.svg import svg
from backtrack.page.drawing.viewport import Viewport
from backtrack.permutations import Word
from tests.unit.page.browsers import part
from tests.unit.page.watch.telling import at, drawn, scene_of, seeded, texts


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
