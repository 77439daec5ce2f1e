"""Giving posts to thin walls that are drawn without: bars with dashes, or bars with underscores."""

import re
from math import gcd

from backtrack.core.text.lines import Lines


def with_posts(lines: Lines) -> Lines:
    r"""Any other lines come back as they are.

    >>> with_posts(Lines.of(" ___\n|_  |\n|___|")).texts
    ['+-+-+', '|   |', '+-+ +', '|   |', '+-+-+']
    """
    inked = lines.positions(str.strip)
    drawn = lines[inked[0] : inked[-1] + 1]
    top = drawn.texts[0]
    stroke = "_" if "_" in top else "-"
    if top.strip(stroke + " .") or stroke not in top or any("+" in text for text in drawn.distinct):
        return lines
    bars = {found.start() for text in drawn.distinct for found in re.finditer(r"\|", text)}
    if len(bars) < 2:
        return lines
    left, widest = min(bars), gcd(*(bar - min(bars) for bar in bars))
    pitches = (pitch for pitch in range(widest, 1, -1) if widest % pitch == 0)
    spans = (range(left, max(bars), pitch) for pitch in pitches)
    posts = next((posts for posts in spans if _fits(drawn, posts, stroke)), None)
    if posts is None:
        return lines

    def wall_line(text: str) -> str:
        walls = ("-" if stroke in text[at + 1 : at + posts.step] else " " for at in posts)
        return " " * left + "".join("+" + wall * (posts.step - 1) for wall in walls) + "+"

    down = gcd(*drawn.positions(lambda text: stroke in text)) or 1
    texts, numbers = [], []
    for y, (text, number) in enumerate(zip(drawn.texts, drawn.numbers, strict=True)):
        is_wall = y % down == 0
        has_rooms = y > 0 if stroke == "_" else not is_wall  # an underscore is under its room
        texts += [text.replace("_", " ")] * has_rooms + [wall_line(text)] * is_wall
        numbers += [number] * (has_rooms + is_wall)
    return Lines(texts, numbers) if stroke == "_" or down > 1 else lines


def _fits(drawn: Lines, posts: range, stroke: str) -> bool:
    """Whether every wall reaches from one post to the next."""
    spans = (text[at + 1 : at + posts.step] for text in drawn.distinct for at in posts)
    return not any(stroke in span and " " in span for span in spans)
