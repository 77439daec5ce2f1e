"""The depth of a search over time, in a fixed number of buckets however long it runs."""

from backtrack.page.drawing.outlines import line

MOST_BUCKETS = 400


class Timeline:
    def __init__(self) -> None:
        self.length = 0  # the latest step that is known
        self.complete = False
        self._bucket = 1  # steps to a bucket
        self._lows, self._highs = [0], [0]

    def record(self, number: int, depth: int) -> None:
        if number <= self.length:
            return
        self.length = number
        lows, highs = self._lows, self._highs
        if number % self._bucket:
            if depth < lows[-1]:
                lows[-1] = depth
            elif depth > highs[-1]:
                highs[-1] = depth
            return
        if len(lows) == MOST_BUCKETS:
            self._bucket *= 2
            lows[:] = map(min, lows[::2], lows[1::2])
            highs[:] = map(max, highs[::2], highs[1::2])
        lows.append(depth)
        highs.append(depth)

    def outline(self, span: int) -> str:
        """The band between the least and the greatest depth; `span` steps are 100 wide."""
        across, up = 100 * self._bucket / max(1, span), 100 / max(1, *self._highs)

        def edge(depths: list[int]) -> list[tuple[float, float]]:
            return [(round(i * across, 2), round(100 - d * up)) for i, d in enumerate(depths)]

        return line(edge(self._highs) + edge(self._lows)[::-1])
