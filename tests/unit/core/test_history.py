from backtrack.core import history
from backtrack.core.history import History


def undone(values):
    seen = [values.current]
    while values.can_undo:
        values.undo()
        seen.append(values.current)
    return seen


def test_a_new_step_drops_what_was_undone():
    values = History("a")
    values.push("b")
    values.undo()
    values.push("c")
    assert not values.can_redo
    assert undone(values) == ["c", "a"]


def test_no_change_is_no_step_and_an_amendment_joins_the_last():
    values = History("a")
    values.push("a")
    values.push("b")
    values.amend("bc")
    assert undone(values) == ["bc", "a"]


def test_light_values_are_bounded_by_number_and_heavy_ones_by_weight():
    light, heavy = History(0), History(0, weigh=lambda _: history.MOST_BYTES // 4)
    for value in range(1, 2000):
        light.push(value)
        heavy.push(value)
    assert len(undone(light)) == history.MOST_STEPS + 1
    assert undone(heavy) == [1999, 1998, 1997, 1996]
