"""What Watch says is read back as a person would read it, and held to the test's own account."""

from hypothesis import settings

from backtrack.core import kinds
from backtrack.page.drawing.picture import Label, Slide
from tests.unit.page.browsers import part

seeded = settings(max_examples=30, derandomize=True)


def scene_of(puzzle, search):
    return part(kinds.kind_of(puzzle).name, "watch").Show(puzzle, search)


def told(scene, most=10**6):
    """Each step, all that is said of it, and the player that stands at it."""
    player = scene.player()
    while player.now.number < most and player.forward():
        headline, detail = scene.say(player.now.step, player.now)
        assert headline == " ".join(headline.split()) and detail.endswith(".")
        yield player.now.step, f"{headline}. {detail}", player


def at(scene, number):
    player = scene.player()
    while player.now.number < number and player.forward():
        pass
    return player


def drawn(scene, player):
    picture = scene.picture(player.now, player.marks)
    shapes = picture.shapes(picture.whole())
    return [each for s in shapes for each in (s.shapes if isinstance(s, Slide) else [s])]


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Label)]
