"""Serve a review to its user's browser, and to nobody else.

Other users of the machine can reach loopback too, and so can any website through the user's browser. So every address
holds a secret, and no request can name a path. The secret is not a cookie, which would also go to other local ports.
"""

import json
import os
import secrets
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib.resources import files
from pathlib import Path
from socketserver import ThreadingTCPServer
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import parse_qsl

from unghost.errors import UnghostError, UsageError
from unghost.viewer.review import Choice, Review

LOOPBACK = "127.0.0.1"
TEXT, JSON = "text/plain", "application/json"
STATIC = {"index.html": "text/html", "style.css": "text/css"} | dict.fromkeys(
    ("page.js", "scene.js", "why.js", "three.js"), "text/javascript"
)
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Viewer(ThreadingTCPServer):
    """Use it in a `with`, and call `serve_forever`. Port 0 is any free one."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would let another program share the port.

    def __init__(self, review: Review, port: int = 0) -> None:
        self.review, self.secret, self._stack = review, secrets.token_urlsafe(24), ExitStack()
        self._worker = self._stack.enter_context(ThreadPoolExecutor(1))
        self._stack.callback(self._worker.submit, review.close)
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise UsageError(f"cannot listen on port {port}: {error.strerror}. Choose another --port.") from error
        self.url = f"http://{LOOPBACK}:{self.server_address[1]}/{self.secret}/"

    def open_browser(self) -> None:
        """By way of a private file, since every user can read a browser's command line."""
        page = Path(self._stack.enter_context(TemporaryDirectory(prefix="unghost-")), "open.html")
        page.write_text(f'<!doctype html><meta http-equiv="refresh" content="0; url={self.url}">')
        Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()  # It may wait for the browser to end.

    def server_close(self) -> None:
        super().server_close()
        self._stack.close()

    def answer(self, name: str, query: str = "") -> tuple[str, bytes] | None:
        """A content type and the content, if there is any of this name."""
        if name in STATIC:
            return STATIC[name], (files("unghost.viewer") / "static" / name).read_bytes()
        if name == "files":
            return JSON, json.dumps(list(map(str, self.review.sources))).encode()
        if name in ("facts", "points", "why"):
            return self._worker.submit(self._labelled, name, *_parse(query)).result()
        return None

    def _labelled(self, name: str, choice: Choice, index: int) -> tuple[str, bytes]:
        standing, drawing = self.review.show(choice)
        if name == "points":
            return "application/octet-stream", drawing.points()
        return JSON, json.dumps(drawing.why(index) if name == "why" else standing | drawing.facts()).encode()


def _parse(query: str) -> tuple[Choice, int]:
    given = dict(parse_qsl(query))
    try:
        file, stop, index = (int(given.get(name, 0)) for name in ("file", "stop", "index"))
        return Choice(file, stop, float(given["threshold"]) if "threshold" in given else None), index
    except ValueError as error:
        raise UsageError("file, stop, index and threshold are numbers.") from error


class _Handler(BaseHTTPRequestHandler):
    server: Viewer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            super().handle()

    def do_GET(self) -> None:
        status, kind, content = self._reply()
        self.send_response(status)
        for name, value in (HEADERS | {"Content-Type": kind, "Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def _reply(self) -> tuple[HTTPStatus, str, bytes]:
        path, _, query = self.path.partition("?")
        secret, slash, name = path.removeprefix("/").partition("/")
        # Any port will do, for the sake of SSH tunnels. Any other name may be a website's, pointed at loopback.
        local = self.headers.get("Host", "").partition(":")[0] in (LOOPBACK, "localhost")
        if not (local and slash and secrets.compare_digest(secret.encode(), self.server.secret.encode())):
            return HTTPStatus.FORBIDDEN, TEXT, b"Open the whole address that unghost view printed."
        try:
            found = self.server.answer(name or "index.html", query)
        except UnghostError as error:
            return HTTPStatus.UNPROCESSABLE_ENTITY, TEXT, str(error).encode(errors="replace")
        except MemoryError:
            return HTTPStatus.INSUFFICIENT_STORAGE, TEXT, b"There is not enough memory to show this."
        return (HTTPStatus.OK, *found) if found else (HTTPStatus.NOT_FOUND, TEXT, b"Not found.")

    def log_message(self, format: str, *args: object) -> None:
        """Requests hold the secret, so they are not logged."""
