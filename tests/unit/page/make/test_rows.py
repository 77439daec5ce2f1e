"""How puzzles share a page."""

import pytest

from backtrack.page.make.layout import COLUMNS, PAPERS, Need, Size, arranged
from backtrack.site.folders import PROJECT

BOARD, DIVISION = Need(Size(18, 18), 110), Need(Size(23, 27), 80)
SHORT_JUMBLE, LONG_JUMBLE = Need(Size(9, 5), 70), Need(Size(43, 5), 70)
STYLES = (PROJECT / "static/print.css").read_text("utf-8")


@pytest.mark.parametrize("way", PAPERS)
@pytest.mark.parametrize("code", [0, 6.5, 9.8])
@pytest.mark.parametrize("at", range(4))
def test_rows_are_filled_in_order_and_a_long_jumble_gets_the_most_width(way, code, at):
    needs = [LONG_JUMBLE if place == at else BOARD for place in range(4)]
    places = arranged(tuple(need._replace(code=code) for need in needs), PAPERS[way])
    assert places[at].columns == max(place.columns for place in places)
    are_boards_narrower = code and [p.code_beside for p in places] == [n is BOARD for n in needs]
    assert places[at].columns > COLUMNS / 2 or are_boards_narrower
    row = []
    for place in places:
        assert f'{way}~="columns-{place.columns}"' in STYLES
        assert f'{way}~="parts-{place.parts}"' in STYLES
        row.append(place)
        if sum(each.columns for each in row) == COLUMNS:
            assert len({each.parts for each in row}) == 1
            row = []
    assert not row


@pytest.mark.parametrize(("count", "across"), [(1, 1), (2, 1), (4, 2), (6, 2)])
def test_puzzles_that_are_alike_get_equal_places(count, across):
    [place] = set(arranged((BOARD,) * count, PAPERS["upright"]))
    assert place.columns == COLUMNS / across


def test_a_long_division_takes_height_from_puzzles_that_can_spare_it():
    first, *_, last = arranged((DIVISION, *[SHORT_JUMBLE] * 5), PAPERS["upright"])
    assert first.parts >= 2 * last.parts


def test_each_code_stands_where_it_takes_least_from_its_own_puzzle():
    needs = [need._replace(code=6.5) for need in (*[BOARD] * 5, Need(Size(23, 5), 70))]
    places = arranged(tuple(needs), PAPERS["upright"])
    assert [place.code_beside for place in places] == [True] * 5 + [False]
