"""A screen has an address of its own in place of a puzzle's link: Learn, Today and Make."""

from typing import Protocol

from backtrack.page.browser.address import Address
from backtrack.page.controls import Actions
from backtrack.page.state.tab import Change, SomeTab


class Shell(Protocol):
    """What a screen may ask of the page around it."""

    address: Address
    kind: str  # of the latest puzzle

    def leave(self) -> None:
        """Put away whatever is in front."""

    def changed(self, tab: SomeTab, change: Change) -> None:
        """Show a tab, which may be the screen's own, in its mode."""

    def point_the_header(self, *names: str) -> None: ...


class Screen(Protocol):
    @property
    def is_shown(self) -> bool: ...

    def show(self, fragment: str, new_entry: bool) -> None: ...
    def hide(self) -> None: ...
    def actions(self) -> Actions: ...
