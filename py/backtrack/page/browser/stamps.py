"""An exported picture carries its puzzle's link, so that it opens as exactly that puzzle.

The stamp has a checksum of the rest of the file. Once an editor has changed the picture, the
link may no longer be true, and is ignored.
"""

import re
from zlib import crc32

_PNG = b"\x89PNG"
_PNG_END = 12  # the length of the chunk that ends every PNG
_KEYWORD = b"tEXtBacktrack\0"
_IN_SVG = re.compile(rb"<metadata>Backtrack ([0-9a-f]{8}) ([^<]*)</metadata>")


def stamped(file: bytes, link: str) -> bytes:
    stamp = b"%08x %s" % (crc32(file), link.encode())
    if not file.startswith(_PNG):
        return file.removesuffix(b"</svg>") + b"<metadata>Backtrack %s</metadata></svg>" % stamp
    chunk = _KEYWORD + stamp
    whole = (len(chunk) - 4).to_bytes(4) + chunk + crc32(chunk).to_bytes(4)
    return file[:-_PNG_END] + whole + file[-_PNG_END:]


def link_in(file: bytes) -> str | None:
    if file.startswith(_PNG) and (at := file.rfind(_KEYWORD)) > 0:
        checksum, _, link = file[at + len(_KEYWORD) : -_PNG_END - 4].partition(b" ")
        rest = file[: at - 4] + file[-_PNG_END:]
    elif found := _IN_SVG.search(file):
        checksum, link, rest = found[1], found[2], file[: found.start()] + file[found.end() :]
    else:
        return None
    return link.decode(errors="replace") if checksum == b"%08x" % crc32(rest) else None
