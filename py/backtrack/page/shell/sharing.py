"""Share: the link, the challenge, a QR code, and files."""

from functools import partial
from typing import Any

from backtrack.core import kinds, limits
from backtrack.core.errors import PuzzleError
from backtrack.core.reading import SOLUTION_RULE
from backtrack.page.browser import dom, files
from backtrack.page.browser.images import as_png
from backtrack.page.drawing.canvas import palette_of
from backtrack.page.drawing.svg import svg
from backtrack.page.puzzles.views import part
from backtrack.page.shell.app import App
from backtrack.page.state.tab import Tab
from backtrack.page.widgets import qr
from backtrack.page.widgets.activity import activity

PIXELS = {"svg": 800, "png": 2400}
TOO_LARGE = "This puzzle is too large for a link. Send it as a file, which Open takes back."


def finished_tab(app: App) -> Tab:
    """The tab in front, at rest, provided that it holds a puzzle."""
    if not app.mode or app.tab.problem:
        raise PuzzleError("There is no puzzle here yet.")
    app.mode.pause()
    return app.tab


def is_playable(puzzle: Any) -> bool:
    return bool(part(kinds.name_of(puzzle), "play").Play.takes(puzzle))


class Sharing:
    def __init__(self, app: App) -> None:
        self._app = app

    def on_share(self, _: object) -> None:
        tab = finished_tab(self._app)
        dom.find("with-solution").checked = tab.mode == "solve"
        self._offer(tab.link(), "Challenge" if tab.mode == "play" else "Link")
        dom.show("challenge", is_playable(tab.puzzle))
        dom.find("share").show()

    def on_challenge(self, _: object) -> None:
        self._offer(self._app.tab.link("play"), "Challenge")

    async def on_qr(self, _: object) -> None:
        code = (await qr.coder())(dom.find("share-link").value)
        dom.fill(dom.find("qr-code"), code or "")
        dom.find("share").close()
        dom.find("qr").showModal()

    def on_file(self, _: object) -> None:
        self._save(self._app.tab, "txt", None)

    def on_export(self, control: dom.Element) -> None:
        tab, mode = self._app.tab, self._app.mode
        save = partial(self._save, tab, dom.value_of(control))
        if not dom.find("with-solution").checked:
            save(None)
        elif mode and (answer := mode.answer_on_show()):
            save(answer)
        else:
            if tab.is_challenge:
                tab.peek()
                tab.resume()
            dom.notify("Solving it for the file…")
            activity.run_quietly(partial(tab.kind.solving, tab.puzzle, limit=1), save)

    def _offer(self, fragment: str, what: str) -> None:
        fits, field = len(fragment) <= limits.LINK_CHARACTERS, dom.find("share-link")
        field.value = qr.full_address(fragment) if fits else ""
        dom.show("share-links", fits)
        dom.show("share-file", not fits)
        dom.show("share-qr", len(field.value) <= qr.MOST_CHARACTERS)
        dom.write("share-status", "" if fits else TOO_LARGE)

        def report(copied: bool) -> None:
            hopeless = dom.find("verdict").dataset.status == "impossible"
            caveat = "Nobody can win it." if hopeless else "It opens with the answer hidden."
            hidden = f" {caveat}" * (what == "Challenge")
            dom.write("share-status", f"{what} copied.{hidden}" if copied else "Copy this link:")
            if not copied:
                field.select()

        if fits:
            files.copy(field.value, report)

    def _save(self, tab: Tab, extension: str, answer: Any) -> None:
        name = f"{tab.name}{'-solved' * bool(answer)}.{extension}"
        dom.notify()
        if extension == "txt":
            text = tab.kind.write(tab.puzzle)
            is_secret = tab.kind.encode(tab.puzzle, True) != tab.kind.encode(tab.puzzle, False)
            if tab.mode == "play" and is_secret and not answer:
                text = qr.full_address(tab.link())
            if answer:
                text += f"\n{SOLUTION_RULE}\n{tab.kind.show(tab.puzzle, answer)}\n"
            files.download(name, files.blob_of(text))
            return
        picture = part(tab.name, "picture").figure(tab.puzzle, answer)
        drawn = svg(picture, palette_of(dom.find("light")), PIXELS[extension], backing="card")
        dom.safely(_save_picture, name, files.blob_of(str(drawn), "image/svg+xml"))


async def _save_picture(name: str, drawn: Any) -> None:
    files.download(name, await as_png(drawn) if name.endswith("png") else drawn)
