import ast

import pytest

from backtrack.site.python.imports import codecs_in, imports_in


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("import a.b as c, d", {"a.b": False, "d": False}),
        ("from .. import x", {"top": False, "top.x": False}),
        ("class C:\n import a\n def f(): import b", {"a": False, "b": True}),
        ("try: import a\nexcept E: import b", {"a": True, "b": True}),
        ("match x:\n case 1: import a", {"a": True}),
        ("def main(): import a\ndef _test(): import b", {"a": True, "b": True}),
        ("if __name__ == '__main__': import a", {}),
        ("if __name__ != '__main__': import a", {"a": True}),
    ],
)
def test_imports_are_found_wherever_they_stand(source, found):
    assert dict(imports_in(ast.parse(source), "top.package")) == found


def test_codecs_are_found_by_any_of_their_names():
    tree = ast.parse("names = 'latin1', 'Windows-1252', 'utf-16-le', 'hello'")
    modules = ["encodings.latin_1", "encodings.cp1252", "encodings.utf_16_le"]
    assert list(codecs_in(tree)) == modules
