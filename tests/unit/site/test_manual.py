"""The help is cut from the manual, and makes sense without the rest of it."""

import re
from copy import deepcopy
from xml.etree.ElementTree import fromstring

import pytest

from backtrack import alphametic
from backtrack.core import kinds, links
from backtrack.site import SiteError, manual
from backtrack.site.folders import PROJECT, read_tree

every_puzzle = pytest.mark.parametrize("kind", kinds.NAMES)
NOT_FOR_THE_PAGE = r"(?<![-+\w])--[a-z]|>>>|backtrack [a-z]|\.md\b|py/|command line|exit status"


@pytest.fixture(scope="module")
def pages():
    return manual.parsed(read_tree(PROJECT / "docs", "*.md"))


def topics(kind, pages):
    sections = fromstring(f"<help>{manual.help_for(kind, pages)}</help>")
    return {section.get("data-topic"): section for section in sections}


def text(element):
    return " ".join("".join(element.itertext()).split())


@every_puzzle
def test_each_mode_has_a_topic_and_no_topic_is_bare(kind, pages):
    found = topics(kind, pages)
    assert {mode.title() for mode in links.MODES} < found.keys()
    for topic in found.values():
        assert topic[0].tag == "h3"
        assert len(text(topic)) > 200
        assert all(len(terms) for terms in topic.iter("dl"))  # the puzzle has its row


@every_puzzle
def test_it_has_nothing_of_the_command_line_or_the_library(kind, pages):
    for topic in topics(kind, pages).values():
        assert re.findall(NOT_FOR_THE_PAGE, text(topic)) == []


@every_puzzle
def test_nothing_leads_out_of_it_and_each_link_has_one_place(kind, pages):
    html = manual.help_for(kind, pages)
    assert not re.search(r"<img|<a\b|href=|src=", html)
    places, targets = re.findall(r' id="(.*?)"', html), re.findall(r' value="(.*?)"', html)
    assert len(places) == len(set(places))
    assert {"help-page-keys", "help-code-the-call"} <= set(targets) <= set(places)


def test_only_a_puzzle_with_formulas_has_that_topic(pages):
    assert [kind for kind in kinds.NAMES if "Formulas" in topics(kind, pages)] == ["alphametic"]
    assert "localStorage" not in text(topics("maze", pages)["My puzzles"])


def test_the_rules_do_not_give_away_an_example(pages):
    rules = text(topics("alphametic", pages)["Rules"])
    assert not [each for each in alphametic.KIND.examples.values() if each in rules]


def test_a_table_of_puzzles_gives_only_the_one_in_front(pages):
    queens, maze = (text(topics(kind, pages)["Play"]) for kind in ("queens", "maze"))
    assert ("Automatic marks" in queens, "corridor" in queens) == (True, False)
    assert ("Automatic marks" in maze, "corridor" in maze) == (False, True)
    assert "none attacks another" in queens


@pytest.mark.parametrize("address", [each for topic in manual.TOPICS.values() for each in topic])
def test_a_renamed_heading_stops_the_build(address, pages):
    name, heading = address.format(kind="maze").split("#")
    page = deepcopy(pages[name])
    next(block for block in page if block.text == heading).text = "Something else"
    with pytest.raises(SiteError, match=f"“{heading}” of docs/{name}.md"):
        manual.help_for("maze", {**pages, name: page})


def test_text_stays_text_and_a_link_that_leads_out_keeps_its_words(pages):
    source = b"## Rules\n\n`<b>` & [far](links.md), [near](#input-forms)\n\n## Input forms\n"
    aim = topics("maze", pages | manual.parsed({"maze.md": source}))["Rules"][1]
    assert text(aim) == "<b> & far, near"
    assert [(each.tag, each.get("value")) for each in aim] == [
        ("code", None),
        ("span", None),
        ("button", "help-maze-input-forms"),
    ]


def test_html_that_cannot_be_read_is_named():
    with pytest.raises(SiteError, match=r"docs/odd\.md"):
        manual.parsed({"odd.md": b"<div>"})
