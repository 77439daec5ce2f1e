import os

import pytest

from backtrack.site import folders
from backtrack.site.folders import cached, read_tree


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "CACHE", tmp_path)


def writing(content):
    return lambda folder: (folder / "file").write_bytes(content)


def test_the_same_inputs_are_not_built_twice():
    cached("kind", {"a": b"1"}, writing(b"first"))
    assert read_tree(cached("kind", {"a": b"1"}, writing(b"second"))) == {"file": b"first"}
    assert read_tree(cached("kind", {"a": b"2"}, writing(b"third"))) == {"file": b"third"}


def test_a_build_that_fails_leaves_nothing(tmp_path):
    def fail(folder):
        writing(b"half")(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("kind", {}, fail)
    assert not any((tmp_path / "kind").iterdir())


def test_of_two_builds_at_once_the_first_to_finish_is_kept():
    def overtaken(folder):
        writing(b"slow")(folder)
        cached("kind", {}, writing(b"quick"))

    assert read_tree(cached("kind", {}, overtaken)) == {"file": b"quick"}


def test_what_has_long_been_unused_is_cleared_away(tmp_path):
    old, recent = (cached("kind", {name: b""}, writing(b"")) for name in "ab")
    os.utime(old, (0, 0))
    new = cached("kind", {}, writing(b""))
    assert set((tmp_path / "kind").iterdir()) == {recent, new}
