"""The verdict in Watch: the scene's words for a step, and ours for the start and the end."""

from typing import NamedTuple

from backtrack.core import steps
from backtrack.core.kinds import P
from backtrack.page.modes.watch.player import Player
from backtrack.page.modes.watch.scene import Scene

TONES = {
    steps.Try: "try",
    steps.Queue: "try",
    steps.Place: "place",
    steps.Visit: "place",
    steps.Reject: "reject",
    steps.TakeBack: "back",
    steps.Solution: "solved",
}


class Narration(NamedTuple):
    status: str
    headline: str
    detail: str
    tone: str


def narrate(scene: Scene[P], player: Player) -> Narration:
    moment = player.now
    if moment.step is None:
        (headline, detail), tone = scene.opening(), "ready"
    else:
        (headline, detail), tone = scene.say(moment.step, moment), TONES[type(moment.step)]
    if not player.ended:
        return Narration("solved" if tone == "solved" else "working", headline, detail, tone)
    if tone == "solved":
        return Narration("solved", headline, f"{detail} That was the last step.", tone)
    status, outcome = scene.outcome(moment)
    # The outcome takes the headline's place, and the detail may lean on the headline.
    last = f"{headline}. {detail} That was the last step."
    return Narration(status, outcome, last if moment.step else "There is no step to take.", status)
