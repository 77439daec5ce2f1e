"""Storage and history as a browser keeps them, for the page's state to run on."""

from importlib import import_module

from backtrack import alphametic, maze
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.session import Session
from backtrack.page.state.store import Store
from backtrack.page.state.typist import Typist

FIVE = maze.read("S.#..\n..#..\n.....\n.#.#.\n..#.G")
SEND = alphametic.read("SEND + MORE = MONEY")


def part(kind, module):
    return import_module(f"backtrack.page.puzzles.{kind}.{module}")


class Area:
    def __init__(self, texts=(), room=10**9):
        self.texts, self.room = dict(texts), room

    def keys(self):
        return list(self.texts)

    def read(self, key):
        return self.texts.get(key, "")

    def write(self, key, text):
        texts = {k: t for k, t in (self.texts | {key: text}).items() if t}
        fits = not text or sum(map(len, texts.values())) <= self.room
        self.texts = texts if fits else self.texts
        return fits


class Window:
    """A browser tab. Windows that are given the same `local` area are in the same browser."""

    def __init__(self, fragment="", local=None, passing=None):
        self.local, self.passing = local or Area(), passing or Area()
        self.entries, self.at = [(fragment, "")], 0
        self.now = 0
        self.reload()

    @property
    def puzzle(self):
        return self.tab.puzzle

    @property
    def address(self):
        return self.entries[self.at][0]

    @property
    def kept(self):
        """What a later visit would find, newest first."""
        return [entry.puzzle for entry in MyPuzzles(Store(self.local)).newest_first().values()]

    def reload(self):
        self.mine = MyPuzzles(Store(self.local))
        self.session = Session(self.mine, Store(self.passing), self, self._show)
        self._typists = {}
        self.session.arrive(*self.entries[self.at])

    def reopened(self, fragment):
        return Window(fragment, self.local)

    def follow(self, link):
        self.set(link, "", new_entry=True)
        self.session.arrive(link, "")

    def travel(self, by):
        self.at += by
        self.session.arrive(*self.entries[self.at])

    @property
    def typist(self):
        return self._typists.setdefault(self.tab, Typist(self.tab, lambda: self.now))

    def fill(self, text, after=0.1):
        self.now += after
        try:
            puzzle = self.tab.kind.read(text)
        except ValueError as error:
            self.typist.refuse(text, str(error))
        else:
            self.typist.accept(text, puzzle)

    def type(self, keys, pace=0.1):
        for key in keys:
            text = self.typist.text
            self.fill(text[:-1] if key == "\b" else text + key, pace)

    def play(self, *moves):
        attempt = self.tab.attempt()
        for move in moves:
            attempt.make(move)
        self.tab.keep_progress(attempt.progress)

    def set(self, fragment, place, new_entry=False):
        if new_entry and (fragment, place) != self.entries[self.at]:
            self.at += 1
            self.entries[self.at :] = [None]
        self.entries[self.at] = fragment, place

    def flush(self):
        pass

    def _show(self, tab, change):
        self.tab, self.change = tab, change


def draw(window, index):
    window.tab.edit(maze.edit.paint(window.puzzle, [index], maze.MUD))


def texts(window):
    return sorted(puzzle.text for puzzle in window.kept)
