"""A static host like GitHub Pages, for tests, benchmarks and screenshots."""

import gzip
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from backtrack.site.serving import content_type

SUB_PATH = "/some/project/"


class Host(ThreadingHTTPServer):
    """Serves a folder on loopback under a sub-path, with no header but ten minutes' caching.

    The address without its last slash is redirected for good.

    with Host(folder) as host:
        page.goto(host.url)
    """

    request_queue_size = 64

    def __init__(self, folder, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = Path(folder)  # set it to deploy another site
        self.compress = compress
        self.headers = {}  # more to send with each file
        self.faults = {}  # by the end of a file's name: function(handler, content) that answers
        self.sent = []  # (name, bytes) of each response
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """Go offline, for service workers and workers too, which a browser's switch can miss."""
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        if f"{path}/" == SUB_PATH:
            self.redirect(SUB_PATH)
            return
        self.name = path.removeprefix(SUB_PATH) or "index.html"
        file = self.server.folder / self.name
        if not path.startswith(SUB_PATH) or not file.is_file():
            self.send_error(404)
            return
        faults = (fault for end, fault in self.server.faults.items() if self.name.endswith(end))
        next(faults, Handler.send)(self, file.read_bytes())

    def redirect(self, path):
        self.send_response(301)
        self.send_header("Location", path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def send(self, content, length=None):
        self.send_response(200)
        if self.server.compress and not self.name.endswith((".gzip", ".png", ".woff2")):
            content = compressed(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", content_type(self.name))
        self.send_header("Content-Length", str(length or len(content)))
        self.send_header("Cache-Control", "max-age=600")
        for header in self.server.headers.items():
            self.send_header(*header)
        self.end_headers()
        self.server.sent.append((self.name, len(content)))
        self.wfile.write(content)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


@cache
def compressed(content):
    return gzip.compress(content, 6)


# For `Host.faults`


def missing(handler, _):
    handler.send_error(404)


def cut_off(handler, content):
    handler.send(content[: len(content) // 2], length=len(content))


def shortened(handler, content):
    handler.send(content[: len(content) // 2])


def garbled(handler, content):
    handler.send(bytes(len(content)))
