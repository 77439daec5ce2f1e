"""The screen at `#make`: the bench, and beside it the sheet with its live preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import js
from pyodide.ffi import JsException

from backtrack.core import kinds, limits
from backtrack.core.errors import PuzzleError
from backtrack.core.wording import counted
from backtrack.page.browser import dom
from backtrack.page.controls import Actions, whole_number
from backtrack.page.make import sheet as sheets
from backtrack.page.make.bench import NO_OTHER, Bench
from backtrack.page.make.folder import Folder
from backtrack.page.make.pages import blank_page
from backtrack.page.make.printer import new_press, work_in
from backtrack.page.make.sheet import SWITCHES, UNTITLED, Item, Sheet
from backtrack.page.make.supply import Hand, dealing, making_others
from backtrack.page.markup import Markup
from backtrack.page.modes.making import fresh_seed
from backtrack.page.modes.screen import Shell
from backtrack.page.state.entry import LONGEST_NAME, Origin, is_sheet
from backtrack.page.state.session import Session
from backtrack.page.state.store import Store
from backtrack.page.state.wishes import options_in
from backtrack.page.widgets import qr

ADVICE = "Your sheet is empty. Choose a puzzle, and add it."
CLASS = 30  # pupils, until the teacher says otherwise


class Make:
    def __init__(self, shell: Shell, session: Session, store: Store) -> None:
        dom.find("make-screen").replaceWith(dom.find("make-screen").content)
        self.is_shown = False
        self._shell, self._session, self._folder = shell, session, Folder(session.mine, store)
        self._bench = Bench(
            session, lambda: [item.puzzle for item in self.sheet.items], self._chose
        )
        self._work, self._press = work_in("sheet"), new_press()
        self._dealt: tuple[object, list[Hand]] = None, []  # for which items and how many pupils
        self._shown: list[Markup] = []  # the pages in the preview
        self._is_whole = False
        self._reveal: int | None = None  # a puzzle to scroll to, once it is drawn

    @property
    def sheet(self) -> Sheet:
        return self._folder.sheet

    @property
    def pages(self) -> Sequence[Markup]:
        return self._shown if self.sheet.items else []

    def actions(self) -> Actions:
        def change(edit: Callable[[str], object]) -> Callable[[str], None]:
            return lambda value: dom.reporting("sheet-problem", partial(edit, value))

        return {
            **self._bench.actions(),
            "make.add": lambda _: dom.reporting("make-problem", partial(self._add, False)),
            "make.fill": lambda _: dom.reporting("make-problem", partial(self._add, True)),
            "make.replace": change(self._replace),
            "make.remove": self._remove,
            "make.title": self._retitle,
            "make.per-page": lambda most: self._edit(replace(self.sheet, per_page=int(most))),
            "make.switch": self._switch,
            "make.each": change(lambda on: self._set_pupils(self._class_size() if on else 1)),
            "make.pupils": change(lambda text: self._set_pupils(whole_number(text))),
            "make.undo": self._undo,
            "make.new": self._begin_anew,
            "make.stop-sheet": lambda _: self._work.stop(),
            "make.print": self._print,
        }

    def show(self, fragment: str, new_entry: bool) -> None:
        """The address holds no sheet, since browsers print it on each page."""
        if is_sheet(fragment):
            self._folder.open(sheets.from_link(fragment))
        new_entry &= not self.is_shown
        self._shell.leave()
        self._shell.address.set("#make", "", new_entry)
        self.is_shown = True
        dom.root.dataset.mode, js.document.title = "make", "Make · Backtrack"
        self._bench.choose(self._shell.kind)
        self._refresh()
        dom.find("make-title").focus()
        js.scrollTo(0, 0)

    def hide(self) -> None:
        self.is_shown, dom.root.dataset.mode = False, "none"
        self._bench.rest()
        self._work.cancel()
        self._cut(0)

    def _chose(self, kind: str) -> None:
        self._shell.kind = kind
        self._shell.point_the_header(kind, "make")

    def _edit(self, sheet: Sheet, run: object = None) -> None:
        self._folder.edit(sheet, run)
        self._refresh()

    def _add(self, to_fill: bool) -> None:
        def take(made: list[object], is_short: bool = False) -> None:
            items = (*self.sheet.items, item, *(Item(puzzle, texts) for puzzle in made))
            sheet = replace(self.sheet, items=items)
            self._reveal = None if dom.is_phone() else len(items) - 1
            self._edit(sheet.switched("key", False) if tab.spoils(item.puzzle) else sheet)
            self._tell_the_count(" These settings give no more with other answers." * is_short)
            self._bench.another()

        if not self._bench.item:
            return
        item, tab = self._bench.item, self._bench.tab
        texts = self._bench.texts(tab.name)
        if to_fill and (room := -(len(self.sheet.items) + 1) % self.sheet.per_page):
            options = self._bench.options()
            taken = [each.puzzle for each in (*self.sheet.items, item) if each.kind is item.kind]
            self._bench.work.run(
                "Filling the page",
                partial(
                    making_others, item.kind, options, fresh_seed(), room, taken, may_repeat=False
                ),
                lambda made: dom.reporting("make-problem", partial(take, made, len(made) < room)),
                stopped=lambda: None,
                seconds=None,
            )
        else:
            take([])

    def _remove(self, place: str) -> None:
        self._edit(self.sheet.spliced(int(place)))
        self._tell_the_count()

    def _tell_the_count(self, warning: str = "") -> None:
        """On a phone, the change may be out of sight."""
        news = f"The sheet has {counted(len(self.sheet.items), 'puzzle')}.{warning}"
        dom.notify(news) if dom.is_phone() or warning else dom.write("announcement", news)

    def _replace(self, number: str) -> None:
        """One that the form did not make gives way to one that it does."""

        def take(made: list[object]) -> None:
            if made:
                self._edit(self.sheet.spliced(place, Item(made[0], texts)))
            else:
                self._refresh()
                raise PuzzleError(NO_OTHER)

        item = self.sheet.items[place := int(number)]
        form = self._bench.texts(item.kind.name)
        texts = form if item.recipe is None else item.recipe
        options = options_in(item.kind.make_options, dict(texts))
        taken = [each.puzzle for each in self.sheet.items if each.kind is item.kind]
        self._work.run(
            "Making another",
            partial(making_others, item.kind, options, fresh_seed(), 1, taken),
            lambda made: dom.reporting("sheet-problem", partial(take, made)),
            stopped=self._refresh,
            seconds=None,
        )

    def _retitle(self, title: str) -> None:
        self._edit(replace(self.sheet, title=title[:LONGEST_NAME]), run="title")

    def _switch(self, change: str) -> None:
        name, _, on = change.partition("=")
        self._edit(self.sheet.switched(name, bool(on)))

    def _class_size(self) -> int:
        return max(2, min(CLASS, limits.CLASS_PUZZLES // max(1, len(self.sheet.items))))

    def _set_pupils(self, pupils: int) -> None:
        self._edit(replace(self.sheet, pupils=pupils))

    def _undo(self, _: str) -> None:
        self._folder.undo()
        self._refresh()

    def _begin_anew(self, _: str) -> None:
        self._folder.open(replace(self.sheet, items=(), title="", pupils=1))
        self._refresh()
        dom.notify("The last sheet is in My puzzles.")

    def _print(self, _: str) -> None:
        """Work that was stopped is taken up again first."""
        if self._is_whole:
            js.print()
        else:
            self._refresh(then=js.print)

    # The preview

    def _refresh(self, then: Callable[[], object] | None = None) -> None:
        sheet, self._is_whole = self.sheet, False
        self._dress()
        self._work.cancel()
        if not sheet.items:
            self._put(0, blank_page(sheet, ADVICE))
            self._cut(1)
        elif "qr" in sheet.switches and not qr.is_loaded():
            dom.safely(self._fetch_the_coder, then)
        elif self._dealt[0] == (sheet.items, sheet.pupils):
            self._lay_out(self._dealt[1], then)
        else:
            call = partial(dealing, sheet.items, sheet.pupils)
            lay_out = partial(self._lay_out, then=then)
            self._work.run(
                "Making each pupil’s puzzles", call, lay_out, stopped=_stopped, seconds=None
            )

    async def _fetch_the_coder(self, then: Callable[[], object] | None) -> None:
        try:
            await qr.load()
        except JsException:
            self._edit(self.sheet.switched("qr", False))
            dom.write("sheet-problem", "QR codes did not load. Check your connection.")
        else:
            self._refresh(then)

    def _lay_out(self, hands: list[Hand], then: Callable[[], object] | None) -> None:
        def finish(pages: list[Markup]) -> None:
            self._cut(len(pages))
            self._is_whole = True
            dom.write("sheet-count", _tally(sheet, hands, len(pages)))
            figures = dom.find("preview").querySelectorAll(".puzzles figure")
            place, self._reveal = self._reveal, None
            if place is not None and place < figures.length:
                figures.item(place).scrollIntoView(dom.options(block="nearest"))
            if then:
                then()

        sheet, numbers = self.sheet, count()
        self._dealt = (sheet.items, sheet.pupils), hands
        if "key" in sheet.switches:
            self._own_up(hands[0])
        self._work.run(
            "Laying out the pages",
            partial(self._press.pages, sheet, hands),
            finish,
            found=lambda page: self._put(next(numbers), page),
            portable=False,
            stopped=_stopped,
            seconds=None,
        )

    def _own_up(self, puzzles: Hand) -> None:
        """A win says so if its answer has been seen in a key."""
        mine = self._session.mine
        for puzzle in puzzles:
            if (entry := mine.find(puzzle)) and entry.progress and entry.is_challenge(puzzle):
                mine.keep_progress(puzzle, entry.progress._replace(peeked=True), Origin.PLAYED)
            if puzzle == (version := self._session.tab(kinds.kind_of(puzzle).name).version).puzzle:
                version.answer = version.answer and "seen"

    def _put(self, number: int, page: Markup) -> None:
        """Only a page that has changed is drawn again."""
        preview = dom.find("preview")
        if number == len(self._shown):
            self._shown.append(Markup())
            preview.append(js.document.createElement("div"))
        if self._shown[number] != page:
            self._shown[number] = page
            dom.fill(preview.children.item(number), page)

    def _cut(self, kept: int) -> None:
        for _ in self._shown[kept:]:
            dom.find("preview").lastElementChild.remove()
        del self._shown[kept:]

    def _dress(self) -> None:
        sheet = self.sheet
        dom.set_value("sheet-title", sheet.title)
        dom.find("sheet-title").placeholder = UNTITLED
        dom.find("sheet-per-page").querySelector(f"[value='{sheet.per_page}']").checked = True
        for name in SWITCHES:
            box = dom.find("sheet-switches").querySelector(f"[name={name}]")
            box.checked = name in sheet.switches
        dom.find("sheet-each").checked = sheet.pupils > 1
        dom.set_value("sheet-pupils", str(sheet.pupils))
        dom.show("sheet-class", sheet.pupils > 1)
        dom.show("tap-tip", sheet.items)
        dom.write("sheet-problem", "")
        dom.write("sheet-count", "")
        dom.enable("sheet-undo", self._folder.can_undo)
        for name in ("sheet-print", "sheet-new"):
            dom.enable(name, sheet.items)


def _stopped() -> None:
    dom.write("sheet-problem", "Stopped, so the preview is unfinished. Print takes it up again.")


def _tally(sheet: Sheet, hands: list[Hand], pages: int) -> str:
    tally = f"{counted(len(sheet.items), 'puzzle')}{' each' if len(hands) > 1 else ''}"
    tally += f", {counted(pages, 'page')} in all."
    different = len({puzzle for hand in hands for puzzle in hand})
    if len(hands) > 1 and different < len(hands) * len(sheet.items):
        tally += f" These settings give only {counted(different, 'puzzle')} as hard as these"
        tally += ", so pupils share some."
    return tally
