"""A word or a list as the fields of a link."""

from backtrack.core import limits, links
from backtrack.core.errors import LinkError
from backtrack.permutations.model import MOST_CODE_POINTS, Items, Word
from backtrack.permutations.play import jumbled
from backtrack.permutations.ranking import rank, unrank

KEY_DIGITS = 3000  # enough for a place among 1000! arrangements


def encode(word: Word, hide_answer: bool = False) -> links.Fields:
    """To hide the word, carry its letters jumbled, and its rank among their arrangements."""
    is_list = isinstance(word, Items)
    taken = {"take": str(word.take)} if word.take else {}
    if taken and not hide_answer:  # under names that a release without `take` refuses
        return taken | ({"among": "\n".join(word.letters)} if is_list else {"of": word.text})
    if not hide_answer:
        return {"items": "\n".join(word.letters)} if is_list else {"text": word.text}
    # One to a line, because letters can merge when they come to stand side by side.
    packed = links.pack("\n".join(jumbled(word.letters)).encode())
    return {"shuffled" if is_list else "jumble": packed, "key": str(rank(word.letters))} | taken


def decode(fields: links.Fields) -> Word:
    if fields.keys() & {"take", "of", "among"}:
        return _all_of(fields).taking(links.number(links.text_field(fields, "take")))
    return _all_of(fields)


def _all_of(fields: links.Fields) -> Word:
    if (text := fields.get("text", fields.get("of"))) is not None:
        return Word(text)
    if (items := fields.get("items", fields.get("among"))) is not None:
        return Items(_lines(items))
    key = links.number(links.text_field(fields, "key"), KEY_DIGITS)
    if "shuffled" in fields:
        return Items(unrank(Items(_unpacked(fields["shuffled"])).letters, key))
    # The key counts among the link's own letters, however the word is split today.
    return Word("".join(unrank(_unpacked(links.text_field(fields, "jumble")), key)))


def _unpacked(packed: str) -> list[str]:
    try:
        return _lines(links.unpack(packed, 5 * MOST_CODE_POINTS).decode())
    except UnicodeDecodeError:
        raise LinkError(links.DAMAGED) from None


def _lines(text: str) -> list[str]:
    limits.check(text.count("\n") + 1, limits.PERMUTATION_LETTERS, "letters or items")
    return text.split("\n")
