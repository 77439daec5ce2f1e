"""Serves the site on loopback, built afresh whenever the page is loaded."""

import errno
import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from backtrack.site.assembly import assemble
from backtrack.site.errors import SiteError

USUAL_PORTS = range(8000, 8020)

# Not left to `mimetypes`, which believes the Windows registry.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def content_type(name: str) -> str:
    return TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def serve(port: int | None = None, open_browser: bool = True) -> None:
    """Serve until Ctrl-C. With no `port`, take the first that is free from 8000."""
    with _listen(port) as server, suppress(KeyboardInterrupt):
        server.rebuild()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Backtrack is at {address} (Ctrl-C stops it).", flush=True)
        if open_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # where it would share a busy port
    request_queue_size = 64  # a page asks for a dozen files at once

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files: dict[str, bytes] = {}
        self._building = threading.Lock()

    def rebuild(self) -> None:
        # Earlier versions stay, for tabs that are still open. However long a build takes,
        # the service worker must wait for it rather than show the stored page.
        with self._building:
            try:
                self.files |= assemble(patience=None)
            except OSError as error:
                raise SiteError(f"The site could not be built: {error}.") from None


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        try:
            if name == "index.html":
                self.server.rebuild()
        except SiteError as error:
            print(error, file=sys.stderr)
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, TYPES[".txt"], str(error).encode())
            return
        if name in self.server.files:
            self._send(HTTPStatus.OK, content_type(name), self.server.files[name])
        else:
            self._send(HTTPStatus.NOT_FOUND, TYPES[".txt"], b"There is no such file.")

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed or reloaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


def _listen(port: int | None) -> _Server:
    if port is not None and not 0 <= port <= 65535:
        raise SiteError(f"A port is a number up to 65535, not {port}.")
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return _Server(candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SiteError(f"Port {candidate} cannot be used: {error.strerror}.") from None
    raise SiteError(
        f"Port {port or USUAL_PORTS[0]} is already in use. "
        "Stop the program that has it, or choose another with --port."
    )
