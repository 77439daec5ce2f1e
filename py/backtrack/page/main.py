"""Where the page starts."""

from backtrack.page.browser import dom
from backtrack.page.shell.app import App
from backtrack.page.shell.events import Events


def start() -> None:
    app = App()
    Events(app)
    app.arrive(*app.address.on_arrival())
    dom.root.dataset.state = "ready"
