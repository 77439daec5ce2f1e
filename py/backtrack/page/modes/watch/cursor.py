"""One place in time for a lone search, or for two that race step for step."""

from collections.abc import Sequence

from backtrack.core.jobs import Job, Progress
from backtrack.core.steps import Step
from backtrack.page.modes.watch.player import STEPS_PER_REPORT, Player


class Cursor:
    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self.number = 0  # a search with fewer steps waits at its last

    @property
    def ended(self) -> bool:
        return all(player.ended for player in self.players)

    def forward(self) -> bool:
        moved = True in [player.forward() for player in self.players]
        self.number += moved
        return moved

    def seeking(self, number: int, afresh: bool = False) -> Job[None]:
        """Go to a step, or to the last if there are fewer. Far back means running again."""
        if afresh or not all(player.remembers(number) for player in self.players):
            self.number = 0
            for player in self.players:
                player.restart()
        start = self.number
        while self.number != number:
            if number < self.number:
                self._back()
            elif not self.forward():
                return
            if self.number % STEPS_PER_REPORT == 0:
                yield Progress((self.number - start) / (number - start), f"Step {self.number:,}")

    def running_to(self, kind: type[Step]) -> Job[None]:
        """Go on until some search takes a step of this kind."""
        while self.forward():
            for player in self.players:
                if isinstance(player.now.step, kind) and player.now.number == self.number:
                    return
            if self.number % STEPS_PER_REPORT == 0:
                yield Progress(note=f"Step {self.number:,}")

    def _back(self) -> None:
        self.number -= 1
        for player in self.players:
            if player.now.number > self.number:
                player.back()
