"""How to work a sum out: the deductions, and how many of them have been read."""

from collections.abc import Sequence
from typing import NamedTuple

from backtrack.alphametic import Deduction
from backtrack.page.markup import Content, button, tag


class Workings(NamedTuple):
    chain: Sequence[Deduction] = ()
    read: int = 0

    @property
    def on_the_board(self) -> Deduction | None:
        """The board follows the last one read, until all are."""
        return self.chain[self.read - 1] if 0 < self.read < len(self.chain) else None

    def markup(self) -> tuple[Content, Content]:
        """The list, and its buttons."""
        shown, total = max(1, self.read), len(self.chain)
        steps = [tag("li", tag("b", f"{s.headline}."), " ", s.reason) for s in self.chain[:shown]]
        if shown == total:
            return steps, button("Start again", "next-reason", "") if total > 1 else ""
        every = button("Show all", "all-reasons", class_="plain")
        return steps, [button("Next reason", "next-reason", ""), every]

    def onward(self) -> "Workings":
        return self._replace(read=max(1, self.read) + 1 if self.read < len(self.chain) else 0)
