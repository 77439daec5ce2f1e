"""The names that Pyodide's C code uses, read from its WebAssembly. Any module may be among them.

The file's strings alone would not tell: a table in it lists the whole standard library.
"""

import re
from io import BytesIO

_PREAMBLE = 8  # bytes
_CODE, _DATA = 10, 11  # sections
_SEGMENT_AT = b"\x00\x41"  # a segment of memory whose address is a constant

# `i32.const`, wherever it may stand. Bytes that only look like one add a harmless name.
_CONSTANT = re.compile(rb"\x41(?=([\x80-\xff]{1,3}[\x00-\x3f]))")
_NAME = re.compile(rb"([\w.-]{1,64})\0")
# Python's ready-made `str` objects: a hash of -1, four bytes of flags, then the text.
_READY_MADE = re.compile(rb"\xff{4}.{4}" + _NAME.pattern, re.DOTALL)


def names_in(wasm: bytes) -> set[str]:
    """Each name whose address the code takes, or that is ready-made as a Python string."""
    sections = _sections(wasm)
    memory = _memory(sections[_DATA])
    addresses = (_number(BytesIO(each)) for each in set(_CONSTANT.findall(sections[_CODE])))
    taken = (_NAME.match(memory, address) for address in addresses)
    return {found[1].decode() for found in (*taken, *_READY_MADE.finditer(memory)) if found}


def _sections(wasm: bytes) -> dict[int, bytes]:
    stream, sections = BytesIO(wasm[_PREAMBLE:]), {}
    while kind := stream.read(1):
        sections[ord(kind)] = stream.read(_number(stream))
    return sections


def _memory(data: bytes) -> bytes:
    """The memory as the program finds it. The file leaves out its runs of zeros."""
    stream, memory = BytesIO(data), BytesIO()
    for _ in range(_number(stream)):
        if stream.read(len(_SEGMENT_AT)) != _SEGMENT_AT:
            raise ValueError("This Pyodide's data has no fixed addresses.")
        memory.seek(_number(stream))
        stream.read(1)  # ends the address
        memory.write(stream.read(_number(stream)))
    return memory.getvalue() + b"\0"


def _number(stream: BytesIO) -> int:
    r"""Read a number in LEB128.

    >>> _number(BytesIO(b"\x81\x02")) == 1 + 2 * 128
    True
    """
    byte = ord(stream.read(1))
    return byte if byte < 128 else byte - 128 + 128 * _number(stream)
