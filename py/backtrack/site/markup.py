"""Turns index.html into the page that is published."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from html import escape

from backtrack.site.errors import SiteError

_MARKER = "<!-- runtime -->"
_START_TAG = re.compile(r'<script src="static/start\.js"[^>]*></script>')
_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="static/([\w-]+\.css)">\s*')

# PyScript builds functions from strings, and its workers from blobs. The sandbox inherits this
# policy beside its own, so its frame's script and its worker's `data:` address are named here.
_POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval' '{start}' '{frame}'; "
    "worker-src 'self' blob: data:; "
    "connect-src 'self' blob:; img-src 'self' blob: data:; style-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)

_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
_NO_PLUGINS = {"plugins": [f"!{name}" for name in _PLUGINS.split()]}

_MAIN = """
try:
    from backtrack.page.main import start
    start()
except BaseException:
    import js
    js.dispatchEvent(js.Event.new("backtrack:failed"))
    raise
"""


def page(source: str, start: str, frame: str, app: str, scripts: Sequence[str], home: str) -> str:
    """The page, with static/ moved to the folder `app` and the runtime in its head.

    The script `start` goes inline: it must be able to speak when no other file arrives.
    """
    if _MARKER not in source or "</body>" not in source:
        raise SiteError(f"index.html needs the comment {_MARKER} in its head, and a </body> tag.")
    # PyScript would load all its plugins for MicroPython, even on a page that has none.
    no_plugins = f"<mpy-config hidden>{json.dumps(_NO_PLUGINS)}</mpy-config>"
    source = _START_TAG.sub("", source).replace("</body>", f"{no_plugins}\n</body>")
    source = source.replace('content="static/', f'content="{escape(home)}static/')
    source = source.replace('href="static/', f'href="{app}').replace('src="static/', f'src="{app}')
    # The browser takes the hash after it has made all line ends alike.
    return source.replace(_MARKER, _head(start.replace("\r\n", "\n"), frame, app, scripts))


def with_one_style_sheet(source: str, name: str) -> tuple[str, list[str]]:
    """The page linked to that sheet alone, as each request delays the start; and those it had."""
    link = f'<link rel="stylesheet" href="static/{name}">\n</head>'
    return _STYLE_SHEET.sub("", source).replace("</head>", link, 1), _STYLE_SHEET.findall(source)


def _head(start: str, frame: str, app: str, scripts: Sequence[str]) -> str:
    policy = _POLICY.format(start=integrity(start.encode()), frame=integrity(frame.encode()))
    interpreter = f"{app}interpreter.js"
    config = {"interpreter": interpreter, **_NO_PLUGINS}
    tags = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<script>{start}</script>",
        *(f'<link rel="modulepreload" href="{path}">' for path in [*scripts, interpreter]),
        f'<link rel="preload" href="{app}fonts/inter.woff2" as="font" crossorigin>',
        f'<link rel="apple-touch-icon" href="{app}icon-180.png">',
        f"""<script type="py" target="#startup" config='{json.dumps(config)}'>{_MAIN}</script>""",
    ]
    return "\n".join(tags)


def integrity(content: bytes) -> str:
    """A hash as browsers check it.

    >>> integrity(b"")
    'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='
    """
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
