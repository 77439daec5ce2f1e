"""Hand things to the user: the clipboard and downloads."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException, to_js

from backtrack.page.browser import dom

SECONDS_TO_START_A_DOWNLOAD = 60


def copy(text: str, then: Callable[[bool], object]) -> None:
    """`then` is told whether the browser allowed it. Safari does only during the click itself."""

    async def report(writing: dom.Js) -> None:
        try:
            await writing
        except JsException:
            then(False)
        else:
            then(True)

    try:
        dom.safely(report, js.navigator.clipboard.writeText(text))
    except (JsException, AttributeError):  # there is no clipboard over plain HTTP
        then(False)


def blob_of(content: str | bytes, media_type: str = "text/plain") -> dom.Js:
    charset = ";charset=utf-8" if isinstance(content, str) else ""
    return js.Blob.new(to_js([content]), dom.options(type=media_type + charset))


def copy_or_save(text: str, name: str, what: str) -> None:
    def report(copied: bool) -> None:
        dom.notify(f"{what} copied." if copied else f"{what} saved as a file.")
        if not copied:
            download(name, blob_of(text))

    copy(text, report)


def download(name: str, blob: dom.Js) -> None:
    anchor = js.document.createElement("a")
    anchor.href = address = js.URL.createObjectURL(blob)
    anchor.download = name
    anchor.click()
    dom.later(SECONDS_TO_START_A_DOWNLOAD, lambda: js.URL.revokeObjectURL(address))
