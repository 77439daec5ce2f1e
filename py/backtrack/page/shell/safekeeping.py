"""See that My puzzles are stored for good, and speak up for as long as one of them is not."""

import js

from backtrack.page.browser import dom, files
from backtrack.page.browser.storage import ask_to_persist
from backtrack.page.state import backup
from backtrack.page.state.my_puzzles import MyPuzzles
from backtrack.page.state.store import Store


class Safekeeping:
    def __init__(self, store: Store) -> None:
        self.mine = MyPuzzles(store, self._changed)
        self._has_asked = False
        self._unsaved: dict[str, str] = {}
        self._in_a_file: dict[str, str] = {}  # as they were when the visitor last saved one
        self._warn_on_leaving = dom.callback(lambda event: event.preventDefault())

    def save_all(self) -> None:
        text = backup.write(self.mine)
        files.download(backup.FILE_NAME, files.blob_of(text, "application/json"))
        self._in_a_file = self._unsaved
        self._changed()

    def _changed(self) -> None:
        # Firefox puts the question to the visitor, so not to one who has only followed a link.
        is_user = js.navigator.userActivation.hasBeenActive and not dom.is_embedded()
        if is_user and not self._has_asked:
            self._has_asked = True
            ask_to_persist()
        before = self._unsaved
        self._unsaved = {key: self.mine.store.unsaved[key] for key in self.mine.unsaved}
        if before or self._unsaved:
            at_risk = not self._unsaved.items() <= self._in_a_file.items()
            dom.show("unsaved", at_risk)
            # Only a program is worth holding a visitor on someone else's page for.
            warns = at_risk and (not dom.is_embedded() or dom.root.dataset.mode == "code")
            listen = js.addEventListener if warns else js.removeEventListener
            listen("beforeunload", self._warn_on_leaving)
