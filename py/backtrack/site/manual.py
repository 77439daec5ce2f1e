"""The page's help: for each puzzle, one file of HTML that is cut from the manual in docs/."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import takewhile
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

from backtrack.site import node
from backtrack.site.errors import SiteError
from backtrack.site.folders import PROJECT, Files, read_tree

# Each topic's sections, as "page#Heading". A mode's topic has the mode's name.
TOPICS = {
    "Rules": ["{kind}#Rules"],
    "Type or open": ["page#Opening a puzzle", "{kind}#Input forms"],
    "Keys": ["page#Keys"],
    "Solve": ["page#Solve", "code#Check my answer"],
    "Watch": ["page#Watch"],
    "Code": ["code#Code", "code#Running a program", "code#Testing a program"],
    "Play": ["page#Play", "levels#What each level takes"],
    "Today": ["page#Today"],
    "Learn": ["page#In a class"],
    "Make": ["page#Make"],
    "Print": ["page#Print and export"],
    "My puzzles": ["page#My puzzles"],
}
# A puzzle has these too if its page has the first of their sections.
OWN_TOPICS = {"Formulas": ["{kind}#Formulas", "{kind}#All solutions as a table"]}
_LED_BY_THE_AIM = ("Solve", "Play")  # which is the first paragraph of the rules
_HEADINGS = ("h1", "h2", "h3", "h4")

Pages = Mapping[str, Element]


def files(kinds: Sequence[str]) -> Files:
    pages = parsed(read_tree(PROJECT / "docs", "*.md"))
    return {f"help/{kind}.html": help_for(kind, pages).encode() for kind in kinds}


def parsed(sources: Files) -> Pages:
    pages = {}
    texts = node.from_markdown([source.decode() for source in sources.values()])
    for name, html in zip(sources, texts, strict=True):
        try:
            pages[name.removesuffix(".md")] = fromstring(f"<body>{html}</body>")
        except ParseError as error:
            raise SiteError(f"The HTML in docs/{name} must be well-formed XML: {error}.") from None
    return pages


def help_for(kind: str, pages: Pages) -> str:
    """A `<section>` for each topic, with nothing in it that leads out of the help."""
    headings = {f"{{kind}}#{_text(heading)}" for heading in pages[kind].iter("h2")}
    own = {title: sections for title, sections in OWN_TOPICS.items() if sections[0] in headings}
    topics = {title: _topic(title, each, kind, pages) for title, each in (TOPICS | own).items()}
    for title in _LED_BY_THE_AIM:
        aim = deepcopy(topics["Rules"][1])
        aim.set("class", "aim")
        topics[title].insert(1, aim)
    places: dict[str, str] = {}
    for topic in topics.values():
        for heading in topic.iterfind("*[@source]"):
            source = heading.attrib.pop("source")
            places[source] = heading.attrib["id"]
            places.setdefault(source.partition("#")[0], places[source])
    for topic in topics.values():
        for link in topic.iter("a"):
            _relink(link, places.get(link.attrib["href"]))
    return "".join(tostring(topic, "unicode", method="html") for topic in topics.values())


def _topic(title: str, sections: Sequence[str], kind: str, pages: Pages) -> Element:
    topic = Element("section", {"data-topic": title})
    for address in sections:
        page, heading = address.format(kind=kind).split("#")
        for block in deepcopy(_section(pages, page, heading)):
            for link in block.iterfind(".//a[@href]"):
                link.set("href", re.sub("^#", f"{page}.md#", link.attrib["href"]))
            if block.tag in _HEADINGS:
                slug = _slug(block)
                block.tag = "h4" if len(topic) else "h3"
                block.attrib = {"id": f"help-{page}-{slug}", "source": f"{page}.md#{slug}"}
            if block.tag == "table":
                topic.append(_fitted(block, kind))
            elif block.find(".//img") is None:  # the page itself is behind the help
                topic.append(block)
    for listing in topic.iter("pre"):
        listing.set("tabindex", "0")  # it may scroll
    return topic


def _section(pages: Pages, page: str, heading: str) -> list[Element]:
    """From its heading to the next of the second level."""
    blocks = list(pages.get(page, []))
    for at, block in enumerate(blocks):
        if block.tag in ("h1", "h2") and _text(block) == heading:
            return [block, *takewhile(lambda each: each.tag != "h2", blocks[at + 1 :])]
    raise SiteError(f"The page's help needs the section “{heading}” of docs/{page}.md.")


def _fitted(table: Element, kind: str) -> Element:
    """A table of puzzles gives this one's row, as a list. Others may be stacked on a phone."""
    headers = [_text(cell) for cell in table.iter("th")]
    rows = table.findall("tbody/tr")
    if headers[0] == "Puzzle":
        terms = Element("dl")
        for row in (row for row in rows if _text(row[0]).lower() == kind):
            for header, cell in _filled(headers, row):
                SubElement(terms, "dt").text = header
                cell.tag = "dd"
                terms.append(cell)
        return terms
    if len(headers) > 2:
        for row in rows:
            for header, cell in _filled(headers, row):
                cell.set("data-label", header)
    return table


def _filled(headers: list[str], row: Element) -> Iterator[tuple[str, Element]]:
    return (pair for pair in zip(headers[1:], row[1:], strict=True) if _text(pair[1]))


def _relink(link: Element, place: str | None) -> None:
    """Not an address, since the page's address is the visitor's puzzle."""
    link.tag = "button" if place else "span"
    link.attrib = {"class": "link", "data-do": "help.turn", "value": place} if place else {}


def _text(element: Element) -> str:
    return "".join(element.itertext()).strip()


def _slug(heading: Element) -> str:
    """As GitHub names a heading.

    >>> _slug(fromstring("<h2>What's <code>new</code>, then</h2>"))
    'whats-new-then'
    """
    return re.sub(r"[^\w -]", "", _text(heading).lower()).replace(" ", "-")
