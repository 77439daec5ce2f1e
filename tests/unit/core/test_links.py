from urllib.parse import quote

import pytest
from hypothesis import given, strategies as st

from backtrack.core import links
from backtrack.core.errors import LinkError
from backtrack.core.links import Link

any_link = st.builds(
    Link,
    st.just("maze"),
    st.sampled_from(links.MODES),
    st.dictionaries(st.text("abc", min_size=1), st.text(), max_size=3),
)


@given(any_link)
def test_a_link_reads_back_and_holds_nothing_that_chat_apps_mangle(link):
    text = str(link)
    assert links.parse("https://example.org/page/" + text) == link
    assert text.isascii() and text[-1].isalnum()
    assert not set(text) & set(" |*_~()<>\"'")


@given(any_link)
def test_every_cut_is_noticed(link):
    text = str(link)
    for length in range(len(text)):
        with pytest.raises(LinkError):
            links.parse(text[:length])


def test_every_changed_character_is_noticed():
    text = str(Link("alphametic", "solve", {"text": "SEND+MORE=MONEY"}))
    for at in range(1, len(text)):
        with pytest.raises(LinkError):
            links.parse(text[:at] + "Z" + text[at + 1 :])


def test_further_escaping_is_no_damage():
    link = Link("alphametic", "solve", {"text": "A+B=C"})
    assert links.parse(quote(str(link), safe="#/")) == link


def test_a_later_version_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(links, "VERSION", 2)
        text = str(Link("maze", "solve", {}))
    with pytest.raises(LinkError, match="later version"):
        links.parse(text)


def test_unpacking_stops_at_its_limit():
    with pytest.raises(LinkError):
        links.unpack(links.pack(bytes(1001)), 1000)


@pytest.mark.parametrize(
    "wrapping",
    [
        "example.org/{}",
        "Try this: {}",
        "See https://example.org/{}, it's #1!",
        "[a maze](a.org/{})",
    ],
)
def test_a_link_is_found_among_words(wrapping):
    link = Link("queens", "solve", {"size": "8"})
    assert links.is_link(wrapping.format(link))
    assert links.parse(wrapping.format(link)) == link


def test_a_drawn_maze_is_no_link():
    assert not links.is_link("####\n#v1/\n#S/#\n####")
