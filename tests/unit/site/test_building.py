import pytest

from backtrack.site import SiteError, build
from backtrack.site.building import RECORD, write
from backtrack.site.folders import read_tree

A = {"index.html": b"A", "app-a/fonts/x": b"1", "app-a/y": b"2"}
B = {"index.html": b"B", "app-b/y": b"3"}


def test_a_new_build_replaces_the_old_one(tmp_path):
    write(A, tmp_path / "new/folder")
    write(B, tmp_path / "new/folder")
    assert read_tree(tmp_path / "new/folder") == B
    assert not (tmp_path / "new/folder/app-a").exists()


def test_other_files_stay_even_among_ours(tmp_path):
    theirs = {"CNAME": b"example.org", "app-a/notes": b"mine"}
    write(A, tmp_path)
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write(B, tmp_path)
    assert read_tree(tmp_path) == B | theirs


def test_a_file_of_the_same_name_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"index\.html is not from an earlier build"):
        write(A, tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"my home page"]


def test_a_file_that_was_already_there_never_becomes_ours(tmp_path):
    (tmp_path / "same").write_bytes(b"")
    write({**A, "same": b""}, tmp_path)
    write(B, tmp_path)
    assert (tmp_path / "same").exists()


def test_a_damaged_record_deletes_nothing_outside(tmp_path):
    (tmp_path / "outside").touch()
    write(A, tmp_path / "site")
    with (tmp_path / "site" / RECORD).open("a") as record:
        record.write(f"\n../outside\n\n{tmp_path / 'outside'}")
    write(B, tmp_path / "site")
    assert (tmp_path / "outside").exists()


def test_a_file_in_place_of_the_folder_gets_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SiteError, match="could not be built"):
        build(tmp_path / "file")


@pytest.mark.parametrize("url", ["example.org", "https://", "https://a.org/#x", "/path", ""])
def test_an_address_must_be_whole(tmp_path, url):
    with pytest.raises(SiteError, match="should look like"):
        build(tmp_path, url)
