"""Share: the link, the challenge, an embed code, a QR code, and files."""

from collections.abc import Mapping
from functools import partial

from backtrack.core import limits
from backtrack.core.answers import Answer, Status
from backtrack.core.errors import PuzzleError
from backtrack.core.reading import SOLUTION_RULE
from backtrack.page.browser import dom, files, images, stamps
from backtrack.page.controls import Actions
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.picture import Picture
from backtrack.page.drawing.svg import svg
from backtrack.page.markup import tag
from backtrack.page.puzzles.views import view_of
from backtrack.page.shell.app import App
from backtrack.page.state.entry import link_to
from backtrack.page.state.tab import SomeTab
from backtrack.page.widgets import qr
from backtrack.page.widgets.activity import activity

PIXELS = {"svg": 800, "png": 2400}
FRAME = {"width": 760, "height": 560, "style": "max-width: 100%; border: 0"}
PUZZLE = "The puzzle"
TOO_LARGE = "This puzzle is too large for a link. Send it as a file, which Open takes back."
BY_HAND = "Copy this:"
ALREADY_WON, HOPELESS = "It is already won: there is nothing to do.", "Nobody can win it."
SHEET_TOO_LARGE = "This sheet is too large for a link. My puzzles can save it to a file."


class Sharing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._address, self._with_solution, self._with_photo = "", False, True
        self._pictures: Mapping[str, Picture] = {}  # that the mode offers
        self._subject = PUZZLE
        self._said, self._caveat = "", ""
        self._checking: object = None  # the challenge that is being solved for its caveat

    def actions(self) -> Actions:
        return {
            "sharing.share": self._share,
            "sharing.challenge": lambda _: self._offer(self._app.tab.link("play"), True),
            "sharing.qr": self._show_qr,
            "sharing.embed": self._embed,
            "sharing.subject": self._choose_subject,
            "sharing.solution": lambda on: setattr(self, "_with_solution", bool(on)),
            "sharing.picture": lambda on: setattr(self, "_with_photo", bool(on)),
            "sharing.file": lambda _: _save(self._app.tab, "txt", None),
            "sharing.export": self._export,
        }

    def _share(self, _: str) -> None:
        if self._app.is_making:
            self._share_the_sheet()
            return
        tab = self._app.at_rest()
        dom.safely(qr.try_to_load)  # ahead of Print, which cannot wait for it
        dom.find("with-solution").checked = self._with_solution = tab.mode == "solve"
        if self._app.is_in_a_lesson:
            self._offer(self._app.learning.link, False)
        else:
            self._offer(tab.link(), tab.mode == "play")
        self._pictures = self._app.mode.pictures() if self._app.mode else {}
        subjects = [*self._pictures, PUZZLE]
        dom.fill("subject", [tag("option", subject) for subject in subjects])
        dom.show("subject", self._pictures)
        self._choose_subject(subjects[0])
        dom.show("challenge", tab.kind.game.takes(tab.puzzle))
        dom.show("picture-choice", view_of(tab.name).has_photo(tab.puzzle))
        dom.find("share").show()
        dom.find("challenge").focus()

    def _share_the_sheet(self) -> None:
        sheet = self._app.make.sheet
        if not sheet.items:
            raise PuzzleError("The sheet is empty. Add a puzzle first.")
        self._offer(sheet.link, False)
        if not self._address:
            dom.write("share-status", SHEET_TOO_LARGE)
        dom.find("share").show()

    def _choose_subject(self, subject: str) -> None:
        self._subject = subject
        for name in ("solution-choice", "export-text", "export-print"):
            dom.show(name, subject == PUZZLE)

    def _embed(self, _: str) -> None:
        tab = self._app.tab
        frame = tag(
            "iframe",
            src=qr.full_address(f"?embed{tab.link()}"),
            title=f"Backtrack: {tab.name}",
            allow="fullscreen; clipboard-write",
            **FRAME,
        )
        self._said = ""
        self._warn(tab.mode == "play")
        self._copy(frame, "Embed code copied. Paste it into your page's HTML.")

    async def _show_qr(self, _: str) -> None:
        await qr.load()
        dom.fill("qr-code", qr.code(self._address) or "")
        dom.find("share").close()
        dom.open_dialog("qr")

    def _export(self, extension: str) -> None:
        tab, mode = self._app.tab, self._app.mode
        save = partial(_save, tab, extension, photos=self._with_photo)
        if picture := self._pictures.get(self._subject):
            name = f"{tab.name}-{self._subject.lower().removeprefix('the ')}"
            drawn = _drawn(picture, extension, self._with_photo, labelled=True)
            dom.safely(_save_picture, f"{'-'.join(name.split())}.{extension}", drawn, "")
        elif not self._with_solution:
            save(None)
        elif mode and (answer := mode.answer_on_show()):
            save(answer)
        else:
            if tab.is_challenge:
                tab.peek()
                tab.resume()
            dom.notify("Solving it for the file…")
            activity.run_quietly(partial(tab.kind.solving, tab.puzzle, limit=1), save)

    def _offer(self, fragment: str, is_challenge: bool) -> None:
        fits = len(fragment) <= limits.LINK_CHARACTERS
        self._address = qr.full_address(fragment) if fits else ""
        dom.show("share-links", fits)
        dom.show("share-file", not fits)
        dom.show("share-qr", len(self._address) <= qr.MOST_CHARACTERS)
        self._said = "" if fits else TOO_LARGE
        self._warn(is_challenge, "It opens with the answer hidden." if fits else "")
        if fits:
            self._copy(self._address, "Challenge copied." if is_challenge else "Link copied.")

    def _warn(self, is_challenge: bool, usual: str = "") -> None:
        """Only Solve knows the answer, so a challenge is solved here, without showing it."""
        if self._app.is_making:
            self._checking = None
            self._say(self._said, "")
            return
        kind, puzzle = self._app.tab.kind, self._app.tab.puzzle
        self._checking = checking = partial(kind.solving, puzzle, limit=1)

        def solved(answer: Answer) -> None:
            if self._checking is checking and answer.status is Status.IMPOSSIBLE:
                self._say(self._said, HOPELESS)

        if not (is_challenge and kind.game.takes(puzzle)):
            self._say(self._said, "")
        elif kind.game.won(puzzle, kind.game.start(puzzle)):
            self._say(self._said, ALREADY_WON)
        else:
            self._say(self._said, usual)
            activity.run_quietly(checking, solved)

    def _copy(self, text: str, done: str) -> None:
        def report(copied: bool) -> None:
            self._say(done if copied else BY_HAND, self._caveat)
            if not copied:
                field.select()

        field = dom.find("share-link")
        field.value = str(text)
        files.copy(str(text), report)

    def _say(self, said: str, caveat: str) -> None:
        self._said, self._caveat = said, caveat
        words = (caveat, said) if said == BY_HAND else (said, caveat)
        dom.write("share-status", said and " ".join(words).strip())


def _save(tab: SomeTab, extension: str, answer: Answer | None, photos: bool = False) -> None:
    kind, puzzle = tab.kind, tab.puzzle
    name = f"{tab.name}-solved.{extension}" if answer else f"{tab.name}.{extension}"
    dom.notify()
    if extension == "txt":
        text = kind.write(puzzle)
        if answer:
            text += f"\n{SOLUTION_RULE}\n{kind.show(puzzle, answer)}\n"
        elif tab.mode == "play" and kind.encode(puzzle, True) != kind.encode(puzzle, False):
            text = qr.full_address(tab.link())  # its text would be its answer
        files.download(name, files.blob_of(text))
        return
    view = view_of(tab.name)
    drawn = _drawn(view.figure(puzzle, answer), extension, photos)
    # Only a kind that is read from pictures carries its link: a jumble's would give its word away.
    link = link_to(puzzle, "solve") if view.picture_reader else ""
    dom.safely(_save_picture, name, drawn, link)


def _drawn(picture: Picture, extension: str, photos: bool, labelled: bool = False) -> bytes:
    palette = palette_of(dom.find("light"))
    return svg(picture, palette, PIXELS[extension], "card", photos, labelled).encode()


async def _save_picture(name: str, drawn: bytes, link: str) -> None:
    is_png = name.endswith("png")
    file = await images.as_png(drawn) if is_png else drawn
    file = stamps.stamped(file, link) if link else file
    files.download(name, files.blob_of(file, "image/png" if is_png else images.SVG))
