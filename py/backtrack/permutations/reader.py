"""A word or a list from text."""

import re
from typing import NamedTuple
from unicodedata import normalize

from backtrack.core import limits
from backtrack.core.errors import AmbiguousError, PuzzleError
from backtrack.core.options import Option, check_choice
from backtrack.core.reading import Reading, lines_of, puzzle_only, without_solution
from backtrack.core.wording import counted, shortened
from backtrack.permutations import lists
from backtrack.permutations.model import MOST_CODE_POINTS, Items, Word, in_one_case

WAYS = {
    "letters": "Every character as a letter",
    "digits": "The digits of one number",
    "items": "Items between commas",
    "words": "Items between spaces",
    "lines": "One item to a line",
}
CASES, HEADINGS = ("counts", "ignored"), ("skip", "keep")
READ_OPTIONS = (
    Option("as_", "what to arrange, where the text leaves it open", str, choices=tuple(WAYS)),
    Option("case", "whether capitals differ from small letters", str, choices=CASES),
    Option("heading", "what to do with words that may be a list's heading", str, choices=HEADINGS),
    Option("ignore_spaces", "leave spaces out, instead of arranging them too"),
    Option("take", "arrange only this many of them at a time", int, "K"),
)

RANGE = r"\d+ ?(?:\.\.\.?|…) ?\d+"
TAKE = re.compile(r"(?i)^\s*+(?P<verb>(?:take|pick|arrange) )?(?P<take>\d{1,4}) (?:of|from)[ \n]")
CALL = re.compile(r"""^(?:itertools\.)?permutations\((['"[].*['"\]]), ?(?:r ?= ?)?(\d{1,4})\)$""")
EXACTLY = re.compile(r'^exactly (?:"(?P<letters>.+)"|(?P<list>\[.+\]))')


class Account(NamedTuple):
    """Every choice repeats the options that are given, so that it stands by itself."""

    given: dict[str, object]
    notes: list[str]
    choices: dict[str, dict[str, object]]

    def offer(self, label: str, **options: object) -> None:
        self.choices[label] = self.given | options

    def question(self, question: str, *ways: str) -> AmbiguousError:
        return AmbiguousError(question, {WAYS[way]: self.given | {"as_": way} for way in ways})


def interpret(
    text: str,
    *,
    as_: str | None = None,
    case: str | None = None,
    heading: str | None = None,
    ignore_spaces: bool = False,
    take: int | None = None,
) -> Reading[Word]:
    r"""
    >>> read("stop\r\n"), read("Mother"), read("[10, 2]")
    (Word(text='stop'), Word(text='MOTHER'), Items(['10', '2']))
    >>> read("take 2 of wxyz")
    Word(text='wxyz').taking(2)
    """
    check_choice("way to read", as_, WAYS)
    check_choice("case", case, CASES)
    check_choice("heading", heading, HEADINGS)
    given = {"as_": as_, "case": case, "heading": heading, "ignore_spaces": ignore_spaces}
    account = Account({name: value for name, value in given.items() if value}, [], {})
    if take is not None:
        account.given["take"] = take
    text = _without_layout(text)
    if as_ != "letters":
        text = CALL.sub(r"take \2 of \1", text)
    if (some := TAKE.match(text)) and (some["verb"] or as_ != "letters"):
        text, take = text[some.end() :], int(some["take"]) if take is None else take
        if not some["verb"]:
            account.offer(WAYS["letters"], as_="letters")
    if exact := EXACTLY.fullmatch(text.strip()):
        text, case = exact["letters"] or exact["list"], case or "counts"
        as_ = as_ or ("letters" if exact["letters"] else None)
    if as_ == "letters":
        word = _letters(text, ignore_spaces, account)
    else:
        word = _word_or_list(_without_heading(text, heading, account), as_, ignore_spaces, account)
        is_all = "".join(word.text.split()) == normalize("NFC", "".join(text.split()))
        if text.isprintable() and (isinstance(word, Items) or not is_all):
            account.offer(WAYS["letters"], as_="letters")
    word = _with_case(word, case, account).taking(take)
    if some and not some["verb"] and as_ != "letters":
        account.notes.append(f"Read as taking {word.places} of {len(word.letters)} at a time.")
    return Reading(word, " ".join(account.notes), account.choices)


read = puzzle_only(interpret)


def _without_layout(text: str) -> str:
    """In a file, blanks around the text are layout. Typed, they are letters."""
    text = without_solution(text)
    limits.check(len(text), 2 * MOST_CODE_POINTS, "characters, which make 1,000 letters")
    if "\n" in text or "\r" in text:
        return "\n".join(line.strip() for line in lines_of(text)).strip()
    return text.removeprefix("\ufeff")


def _without_heading(text: str, choice: str | None, account: Account) -> str:
    if not (heading := lists.heading_of(text.strip())):
        return text
    words = f"“{shortened(heading.text, 30)}”"
    if choice == "keep":
        account.offer(f"Leave out {words}", heading="skip")
        return text
    account.offer(f"Keep {words}", heading="keep")
    if not (choice or heading.is_plain):
        account.offer(f"Leave out {words}", heading="skip")
        raise AmbiguousError(f"Is {words} a heading, or part of the list?", account.choices)
    account.notes.append(f"{words} is left out as a heading.")
    return heading.rest


def _word_or_list(text: str, way: str | None, ignore_spaces: bool, account: Account) -> Word:
    bare = text.strip()
    if is_quoted := (inside := lists.unquoted(bare)) != bare:
        text, bare = inside, inside.strip()
        account.notes.append("The quotes are left out.")
    if way == "digits":
        word = Word("".join(filter(str.isdecimal, text)))
        account.notes.append(f"Read as {counted(len(word.letters), 'digit')}.")
        return word
    if items := _items(bare, way, account):
        return _list(items, account)
    if (inside := lists.inside_brackets(bare) or "").isalpha():
        text = inside
        account.notes.append("The brackets are left out.")
    if not (way or is_quoted or "heading" in account.given):
        _check_letters(bare, ignore_spaces, account)
    word = _letters(text, ignore_spaces, account)
    if len(lists.words_in(text)) > 1:
        account.offer("Arrange the words", as_="words")
    return word


def _items(text: str, way: str | None, account: Account) -> list[str]:
    """None at all, if the text is not a list."""
    inside = lists.inside_brackets(text)
    body = text if inside is None else inside
    if way in ("lines", "words"):
        return lists.lines_in(body) if way == "lines" else lists.words_in(body)
    items = lists.items_in(body)
    if not way and len(items) > 1 and (named := next(filter(lists.is_named, items), "")):
        question = f"“{shortened(named, 30)}” is one of several values. Give the list by itself."
        raise account.question(question, "items")
    if inside and items == [inside]:
        items = lists.words_in(inside)
    if way:
        return items
    if inside is None:
        _check_plain(text, items, account)
        is_list = len(items) > 1 or "\n" in text or (items != [text] and lists.are_numbers(items))
        return items if is_list else []
    if not inside and text[0] == "[":
        raise account.question("That list is empty.", "letters")
    is_a_word = items == [inside] and (inside.isalpha() or not inside.strip("[](){}"))
    return [] if is_a_word else items


def _check_plain(text: str, items: list[str], account: Account) -> None:
    """Ask about text without brackets round it that has two readings."""
    shown, lines = f"“{shortened(text, 30)}”", lists.lines_in(text)
    if items == [text] and re.fullmatch(rf"{RANGE}|\d+[-–]\d+", text):
        raise account.question(f"If {shown} is a range, write out every item.", "letters")
    if lists.looks_grouped(text):
        raise account.question(f"Is {shown} one number, or a list?", "digits", "items")
    if re.fullmatch(r"\d+,\d+(?: +\d+,\d+)+", text) and items != text.split():
        raise account.question(f"Do the commas in {shown} part the numbers?", "items", "words")
    if not lists.is_balanced(text) and text[0] in lists.OPENERS and re.search(r"\w[,\s]", text):
        raise account.question("The brackets of this list do not pair up.", "letters")
    joined = re.fullmatch(r"(?:\w++, )++\w++ ([^\W\dA-Z]{1,3}) \w++\.?", text)
    if joined and joined[0].endswith(f", {items[-1]}"):
        question = f"If “{joined[1]}” stands between two items, put a comma in its place."
        raise account.question(question, "items")
    is_wrapped = all(line.endswith(",") for line in text.split("\n")[:-1])
    if len(items) > len(lines) > 1 and not is_wrapped:
        raise account.question("Is each line one item, or several?", "lines", "items")


def _check_letters(text: str, ignore_spaces: bool, account: Account) -> None:
    """Ask before arranging signs that people seldom mean as letters."""
    shown = f"“{shortened(text, 30)}”"
    if len(lists.words_in(text)) > 2 and not ignore_spaces:
        account.offer(WAYS["words"], as_="words")
        account.offer("Leave spaces out", ignore_spaces=True)
        account.offer(WAYS["letters"], as_="letters")
        raise AmbiguousError(f"Is {shown} a list, or letters and spaces?", account.choices)
    if sign := re.fullmatch(r"\w{2,}+([.?])|\w++([^\w\s])\w++(?:\2\w++)++", text):
        question = f"If the “{sign[1] or sign[2]}” of {shown} is not to be arranged, leave it out."
        if sign[2]:
            question += " Commas part a list."
        raise account.question(question, "letters")


def _list(parts: list[str], account: Account) -> Items:
    if any(re.fullmatch(rf"\.\.\.|…|{RANGE}", part) for part in parts):
        raise PuzzleError("Write out every item in place of the dots, or put the dots in quotes.")
    items = Items(map(lists.unquoted, parts))
    noun = "number" if lists.are_numbers(list(items.letters)) else "item"
    account.notes.append(f"Read as a list of {counted(len(parts), noun)}.")
    return items


def _letters(text: str, ignore_spaces: bool, account: Account) -> Word:
    if "\n" in text and not ignore_spaces:
        raise PuzzleError("Put the letters to arrange on one line, with nothing else.")
    word = Word("".join(text.split()) if ignore_spaces else text)
    letters = counted(len(word.letters), "letter")
    if spaces := sum(map(str.isspace, word.letters)):
        account.notes.append(f"Read as {letters}, with {counted(spaces, 'space')}.")
        account.offer("Leave spaces out", ignore_spaces=True)
    elif account.notes or "as_" in account.given:
        account.notes.append(f"Read as {letters}.")
    if "as_" in account.given and len(lists.items_in(lists.inside_brackets(text) or text)) > 1:
        account.offer("Read as a list", as_="items")
    return word


def _with_case(word: Word, case: str | None, account: Account) -> Word:
    folded = in_one_case(word)
    if folded == word:
        return word
    if case == "counts":
        account.notes.append("Capitals and small letters differ.")
        account.offer("Ignore case", case="ignored")
        return word
    account.notes.append("Capitals and small letters count as the same.")
    account.offer("Let case count", case="counts")
    return folded
