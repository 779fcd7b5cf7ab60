"""A running viewer, for the tests of its server and its page."""

import json
import queue
from contextlib import contextmanager
from threading import Thread
from unittest.mock import patch

from typer.main import get_command
from typer.testing import CliRunner

from unghost.cli import app
from unghost.viewer.server import Viewer


@contextmanager
def viewing(*arguments):
    """Run `unghost view` on a thread, and yield its server."""
    started, serve = queue.Queue(), Viewer.serve_forever

    def announce(viewer):
        started.put(viewer)
        serve(viewer, poll_interval=0.01)

    def run():
        try:
            get_command(app).main(["view", "--no-browser", *map(str, arguments)], standalone_mode=False)
        finally:
            started.put(None)

    with patch.object(Viewer, "serve_forever", announce):
        (thread := Thread(target=run)).start()
        viewer = started.get()
    assert viewer, "the viewer did not start"
    try:
        yield viewer
    finally:
        viewer.shutdown()
        thread.join()


def cleaned(*words):
    """The summary from `unghost clean`."""
    result = CliRunner().invoke(app, [*map(str, words), "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)["cleaned"][0]
