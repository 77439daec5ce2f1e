"""The shape of a list as people write it: its heading, its wrapping and its items."""

import json
import re
from contextlib import suppress
from typing import NamedTuple

from backtrack.permutations.items import GROUPED, NUMBER

OPENERS, CLOSERS = "[({", "])}"
COMMAS, SEMICOLONS = ",，、،", ";；"
SPACES = " \t\n\u00a0\u2009\u202f\u3000"

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“”", "«": "»", "`": "`", "「": "」"}
# A closing quote between two letters is an apostrophe. The bound keeps the time linear.
_QUOTED = "|".join(
    rf"{opener}(?:\\.|[^{opener}{closers}\n]|(?<=\w)[{closers}](?=\w)){{0,1000}}+[{closers}]"
    for opener, closers in _QUOTES.items()
)
_WHOLE_QUOTE = re.compile(rf"^(?:{_QUOTED})")
_TOKEN = re.compile(rf"(?<![^\s{COMMAS}{SEMICOLONS}\[({{])(?:{_QUOTED})|.", re.DOTALL)
_BULLET = re.compile(r"^(?:[-*•–]|\d+[.)])\s+")
_RULE = re.compile(r"[-=_]{3,}")
_NAME = re.compile(r"^(?:[^\W\d][^\d:=,\n\"'\[({]*+[:=]\s*+)++")  # Input: nums =
_LITERAL = re.compile(rf"[\[({{][^\[\](){{}},]*+,[^\[\](){{}}]*+[\])}}]|(?<!\w)(?:{_QUOTED})(?!:)")
_KEY = re.compile(r'^\{\s*+"(\w++)":')
_REMARK = re.compile(r"""(?<=[\])};"'])(?: ++(?:#|//) .*|\s++Output:(?s:.*))\Z""")
# What may stand round a literal in a program: an assignment, a JSON key, or a call.
_CODE = re.compile(r"^[^…]*(?:[=:(]|\[\]|\.\w++(?=…)|\w(?=…;))\s*+…[\s)};]*+")


class Heading(NamedTuple):
    text: str
    rest: str
    is_plain: bool  # or it might be an item


def heading_of(text: str) -> Heading | None:
    """
    >>> heading_of("nums = [1, 2]")
    Heading(text='nums =', rest='[1, 2]', is_plain=True)
    """
    masked = _TOKEN.sub(lambda token: '"' * len(token[0]) if token[0][1:] else token[0], text)
    if (remark := _REMARK.search(masked)) and _LITERAL.search(code := text[: remark.start()]):
        heading = heading_of(code) or Heading("", code, True)
        return heading._replace(text=f"{heading.text} … {text[len(code) :].strip()}".lstrip())
    first, _, below = text.partition("\n")
    rest = below.strip()
    if (name := _NAME.match(text)) and (named := text[name.end() :].rstrip(";")):
        is_wrapped = unquoted(named) != named or inside_brackets(named) is not None
        if is_wrapped or (len(items_in(named)) > 1 and not re.search("[:=]", named)):
            return Heading(name[0].strip(), named, True)
    if _RULE.fullmatch(rest.partition("\n")[0]):
        return Heading(first, rest.partition("\n")[2].strip(), True)
    is_a_comment = first.startswith(("# ", "//")) and rest[:1] != first[0]
    if rest and (first.endswith(":") or is_a_comment):
        return Heading(first, rest, not re.search(r"\d", first))
    others = items_in(rest)
    is_an_item = (
        _BULLET.match(first) or first.startswith(tuple(OPENERS)) or re.search("[^,],$", first)
    )
    if len(others) > 1 and len(items_in(first)) == 1 and not is_an_item:
        stands_apart = below.startswith("\n") and "\n\n" not in rest
        names_numbers = are_numbers(others) and not are_numbers(items_in(first)) and len(first) > 1
        if stands_apart or names_numbers or "\n" not in rest:
            return Heading(first, rest, False)
    words = re.match(r"(?:[^\W\d]++ )++", text)
    if words and len(numbers := items_in(text[words.end() :])) > 2 and are_numbers(numbers):
        return Heading(words[0].strip(), text[words.end() :], False)
    if label := re.fullmatch(r"([^\W\d]{2,}+:) (\w++)", text):
        return Heading(label[1], label[2], False)
    if sentence := re.fullmatch(r"([A-Z]?(?:[a-z]++ )++)([A-Z]{2,}+)((?: [a-z]++)*+[.?]?)", text):
        return Heading(f"{sentence[1]}…{sentence[3]}", sentence[2], False)
    return _around_a_literal(text)


def _around_a_literal(text: str) -> Heading | None:
    """The code or the sentence that holds one list, or one quoted word.

    >>> _around_a_literal("int a[] = {1, 2};")
    Heading(text='int a[] = …;', rest='{1, 2}', is_plain=True)
    """
    text = _KEY.sub(r"\1:", text)
    literals = _LITERAL.findall(text)
    if len(literals) != 1:
        return None
    around = " ".join(text.replace(literals[0], "…", 1).split())
    is_code = bool(_CODE.fullmatch(around))
    is_an_item = len(items_in(text)) > 1 or inside_brackets(text) is not None
    if not re.search(r"[^\W\d]", around) or (is_an_item and not (is_code and ":" in around)):
        return None
    return Heading(around, literals[0], is_code)


def unquoted(text: str) -> str:
    """
    >>> unquoted("“stop”"), unquoted("'a', 'b'")
    ('stop', "'a', 'b'")
    """
    if not _WHOLE_QUOTE.fullmatch(text):
        return text
    with suppress(ValueError):
        return str(json.loads(text))
    return text[1:-1]


def inside_brackets(text: str) -> str | None:
    """What stands in one pair of brackets round the whole text."""
    text = text.rstrip(".;")
    if text[:1] in tuple(OPENERS) and text[-1] in CLOSERS and is_balanced(text[1:-1]):
        return text[1:-1].strip()
    return None


def is_balanced(text: str) -> bool:
    depth = 0
    for token in _TOKEN.findall(text):
        depth += (token in OPENERS) - (token in CLOSERS)
        if depth < 0:
            return False
    return depth == 0


def split(text: str, separators: str) -> list[str]:
    """Except within quotes or brackets. Empty parts are left out."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in _TOKEN.findall(text):
        depth = max(0, depth + (token in OPENERS) - (token in CLOSERS))
        if not depth and token in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for tokens in parts if (part := "".join(tokens).strip())]


def lines_in(text: str) -> list[str]:
    """Without bullets or numbering, if every line has them."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and all(map(_BULLET.match, lines)):
        lines = [_BULLET.sub("", line, count=1) for line in lines]
    return [line.strip(COMMAS + SEMICOLONS + "\t ") for line in lines if line.strip(",; \t")]


def words_in(text: str) -> list[str]:
    return split(text, SPACES)


def items_in(text: str) -> list[str]:
    """Parted by the strongest separator that the text has. They keep their quotes.

    >>> items_in("1,5; 2"), items_in("1,000, 20"), items_in("1 2,3"), items_in("a b, c and d.")
    (['1,5', '2'], ['1,000', '20'], ['1', '2', '3'], ['a b', 'c', 'd'])
    """
    lines = lines_in(text)
    text = "\n".join(lines)
    if len(split(text, SEMICOLONS + "\t\n")) > len(split(text, "\n")):
        return split(text, SEMICOLONS + "\t\n")
    spaced = [word.rstrip(",") for word in words_in(text)]
    if len(spaced) > 1 and are_numbers(spaced) and _commas_group_thousands(spaced):
        return spaced
    items = split(text, COMMAS + "\n")
    if len(items) > len(lines) == 1 and unquoted(items[-1]) == items[-1]:
        last = re.split(r"(?:^| )(?:and|&) ", items[-1], maxsplit=1)
        if len(last) > 1 or are_numbers([last[0].removesuffix(".")]):
            items[-1:] = filter(None, [*last[:-1], last[-1].removesuffix(".")])
    words = [word for item in items for word in words_in(item)]
    return words if all(NUMBER.fullmatch(w) or unquoted(w) != w for w in words) else items


def is_named(item: str) -> bool:
    """Like an entry of a JSON object, or one of several arguments.

    >>> is_named('"xs": [4, 5]'), is_named("k = 2"), is_named("10:30"), is_named("Re: lunch")
    (True, True, False, False)
    """
    return bool(re.match(r"""(["'])[^"']*+\1 ?:|[^\W\d]\w*+(?: = |=(?=\d)| ?[:=] ?[\[({])""", item))


def are_numbers(items: list[str]) -> bool:
    return all(map(NUMBER.fullmatch, items))


def looks_grouped(text: str) -> bool:
    """Like 1,000 or 12,345. Nobody would take 100,200,300 for one number here."""
    return bool(re.fullmatch(rf"(?=\d\d?,|.*,0){GROUPED}(?:\.\d+)?", text.lstrip("+-−")))


def _commas_group_thousands(numbers: list[str]) -> bool:
    return any(map(looks_grouped, numbers)) and all(
        re.fullmatch(rf"\D?{GROUPED}(?:\.\d+)?", number) for number in numbers if "," in number
    )
