import pytest

from backtrack.site import node
from backtrack.site.python.wasm import names_in


def test_names_that_pyodide_uses_are_told_from_those_that_it_only_lists():
    wasm = (node.install() / "pyodide/pyodide.asm.wasm").read_bytes()
    names = names_in(wasm)
    assert {"_pylong", "string.templatelib"} <= names
    assert "re" in names  # stored as the end of a longer string
    assert "json.decoder" in names  # only as a ready-made `str`
    assert b"\0antigravity\0" in wasm
    assert "antigravity" not in names


def test_data_that_moves_is_refused_since_no_name_would_be_found():
    data = b"\x01" + b"\x00\x23\x00\x0b" + b"\x03re\0"  # at the address in a global
    with pytest.raises(ValueError, match="no fixed addresses"):
        names_in(b"\0asm\x01\0\0\0" + b"\x0a\x00" + bytes([11, len(data)]) + data)
