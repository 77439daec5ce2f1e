"""Scores in words. None of them tells anything about a puzzle but its level."""

from datetime import date

from backtrack.core.wording import counted
from backtrack.page.today import days
from backtrack.page.today.diary import Diary, Score


def on_a_clock(seconds: float) -> str:
    """
    >>> on_a_clock(7.9), on_a_clock(118), on_a_clock(3725)
    ('0:07', '1:58', '1:02:05')
    """
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def praise(score: Score, timed: bool) -> str:
    """Empty where there is no time to be proud of."""
    return f"Solved in {on_a_clock(score.seconds)}" if timed and not score.peeked else ""


def standing(score: Score | None, timed: bool) -> str:
    if not score:
        return ""
    if not score.solved:
        return f"{on_a_clock(score.seconds)} so far" if timed else "Begun"
    if score.peeked:
        return "Solved after seeing the answer"
    hints = counted(score.hints, "hint") if score.hints else "no hints"
    return f"{praise(score, timed) or 'Solved'}, {hints}"


def streak(diary: Diary) -> str:
    length = diary.streak()
    return f"{length:,} days in a row" if length > 1 else "Day 1 of your streak" if length else ""


def to_share(diary: Diary, day: date, page: str) -> str:
    """`page` is its address, up to the fragment."""
    lines = [f"Backtrack, {days.name_of(day)}"]
    for kind, score in diary.scores(day).items():
        words = standing(score, diary.shows_clock) if score and score.solved else "not solved yet"
        level = days.level_of(day, kind)
        lines.append(f"{_mark(score)} {kind.title()} ({level}): {words.lower()}")
    if day == diary.today() and diary.streak() > 1:
        lines.append(streak(diary))
    return "\n".join([*lines, page + days.address_of(day)])


def _mark(score: Score | None) -> str:
    if not (score and score.solved):
        return "⬜"
    return "👀" if score.peeked else "💡" if score.hints else "✅"
