"""Whatever is done in two browser tabs, no puzzle of the visitor's is lost."""

from contextlib import contextmanager

from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from backtrack import to_link
from backtrack.page.state.entry import Origin, key_of
from backtrack.queens import Board
from tests.unit.page.browsers import Window

EXAMPLE = Board(8)
squares = st.sampled_from([(0, 0), (1, 2), (3, 1)])  # few, so that lines of work cross
boards = st.builds(Board, st.sampled_from([4, 8]), st.frozensets(squares, max_size=2))


class Visitor(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.window = Window("#queens")
        self.other = self.window.reopened("#queens")
        self.untouchable = set()  # made or played: only deleting may remove one
        self.games = {}
        self.last_seen = {}  # by window and place

    @contextmanager
    def changing(self, may_lose=(), may_gain=()):
        before = set(self.window.kept)
        yield
        after = set(self.window.kept)
        assert before - after <= set(may_lose) - self.untouchable
        assert after - before <= ({self.window.puzzle} if may_lose else set(may_gain))

    def editing(self):
        return self.window.tab.mode != "play"

    @precondition(editing)
    @rule(square=squares)
    def edit(self, square):
        tab, before = self.window.tab, self.window.puzzle
        with self.changing(may_lose=[before]):
            tab.edit(before.toggle_queen(square))
        assert tab.puzzle in self.window.kept or tab.puzzle == tab.version.untouched

    @precondition(editing)
    @rule(board=boards)
    def replace(self, board):
        with self.changing(may_gain=[board]):
            self.window.tab.edit(board, anew=True)

    @precondition(editing)
    @rule(redo=st.booleans())
    def undo_or_redo(self, redo):
        tab = self.window.tab
        with self.changing(may_lose=[tab.puzzle]):
            tab.redo() if redo else tab.undo()

    @rule(board=boards)
    def make(self, board):
        is_new = board not in self.window.kept
        with self.changing(may_gain=[board]):
            self.window.tab.open(board, Origin.MADE)
        assert board in self.window.kept
        self.untouchable |= {board} if is_new else set()

    @rule(board=boards)
    def look_at_a_random_one(self, board):
        with self.changing():
            self.window.tab.open(board)

    @rule(board=boards, mode=st.sampled_from(["solve", "watch", "play"]))
    def open_a_link(self, board, mode):
        is_new = board not in self.window.kept
        with self.changing(may_gain=[board]):
            self.window.follow(to_link(board, mode))
        assert self.window.puzzle == board
        if board != EXAMPLE or mode == "play":
            assert board in self.window.kept
            self.untouchable |= {board} if is_new else set()

    @rule(mode=st.sampled_from(["solve", "watch", "play"]))
    def change_mode(self, mode):
        with self.changing():
            self.window.session.go(f"#queens/{mode}")

    @precondition(lambda self: not self.editing())
    @rule(square=squares)
    def play(self, square):
        board = self.window.puzzle
        with self.changing(may_gain=[board]):
            self.window.play(("queen", square))
        self.untouchable.add(board)
        self.games[board] = self.window.tab.attempt().position

    @rule(by=st.sampled_from([-1, 1, 0]))
    def go_back_or_forward_or_reload(self, by):
        window = self.window
        if 0 <= window.at + by < len(window.entries):
            expected = self.last_seen[window, window.entries[window.at + by][1]]
            with self.changing():
                window.travel(by) if by else window.reload()
            assert window.puzzle == expected

    @rule()
    def change_browser_tab(self):
        self.window, self.other = self.other, self.window

    @rule()
    def close_and_reopen(self):
        with self.changing():
            self.window = self.window.reopened("#queens")

    @rule(board=boards, undone=st.booleans())
    def delete(self, board, undone):
        mine, before = self.window.mine, self.window.mine.newest_first()
        entry = mine.delete(key_of(board))
        if entry and undone:
            mine.restore(key_of(board), entry)
            assert mine.newest_first() == before
        else:
            assert mine.newest_first().keys() == before.keys() - {key_of(board)}
            self.untouchable.discard(board)
            self.games.pop(board, None)

    @invariant()
    def nothing_is_kept_twice_and_games_stand(self):
        window = self.window
        self.last_seen[window, window.entries[window.at][1]] = window.puzzle
        assert len(set(window.kept)) == len(window.kept)
        for board, position in self.games.items():
            assert window.mine.find(board).attempt(board).position == position


TestVisitor = Visitor.TestCase
TestVisitor.settings = settings(max_examples=150, stateful_step_count=40)
