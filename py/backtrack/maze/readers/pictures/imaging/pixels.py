"""A picture in colour."""

from collections.abc import Callable
from dataclasses import dataclass

from backtrack.core import limits
from backtrack.core.errors import PuzzleError
from backtrack.core.jobs import WORKING, Job
from backtrack.maze.blocks import from_lanes, lanes, where
from backtrack.maze.readers.pictures.imaging.planes import Box, Plane

Colour = tuple[int, int, int]


@dataclass(frozen=True, repr=False)
class Pixels:
    red: Plane
    green: Plane
    blue: Plane

    @classmethod
    def of(cls, data: bytes, width: int, height: int) -> "Pixels":
        """From grey, RGB or RGBA bytes, with anything transparent already laid on white."""
        limits.check(width * height, limits.PICTURE_PIXELS, "pixels")
        depth, spare = divmod(len(data), max(1, width * height))
        if min(width, height) < 1 or spare or depth not in (1, 3, 4):
            raise PuzzleError("A picture needs 1, 3 or 4 bytes for each of width × height pixels.")
        return cls(*(Plane(data[at % depth :: depth], width, height) for at in range(3)))

    @property
    def channels(self) -> tuple[Plane, Plane, Plane]:
        return self.red, self.green, self.blue

    @property
    def box(self) -> Box:
        return Box(0, 0, self.red.width, self.red.height)

    def cut(self, box: Box) -> "Pixels":
        return self if box == self.box else Pixels(*(each.cut(box) for each in self.channels))

    def changing(self, change: Callable[[Plane], Plane]) -> Job["Pixels"]:
        """Change each channel. Those of a grey picture are alike, and are changed only once."""
        changed: dict[Plane, Plane] = {}
        for channel in dict.fromkeys(self.channels):
            changed[channel] = change(channel)
            yield WORKING
        return Pixels(*(changed[channel] for channel in self.channels))

    def near(self, colour: Colour, slack: int) -> Plane:
        """A mask of the pixels of about this colour."""
        red, green, blue = (
            lanes(where(channel.values, *range(max(0, value - slack), min(255, value + slack) + 1)))
            for channel, value in zip(self.channels, colour, strict=True)
        )
        return self.red.holding(from_lanes(red & green & blue, len(self.red.values)))


def shrunk(plane: Plane, factor: int) -> Plane:
    """Each pixel is the mean of a square of them."""
    share = bytes(value // factor for value in range(256))
    width, height = plane.width // factor, plane.height // factor

    def mean(parts: list[bytes]) -> bytes:
        return from_lanes(sum(lanes(part.translate(share)) for part in parts), len(parts[0]))

    rows = [plane.row(y)[: width * factor] for y in range(height * factor)]
    squat = mean([b"".join(rows[first::factor]) for first in range(factor)])
    return Plane(mean([squat[first::factor] for first in range(factor)]), width, height)
