"""Where the page starts."""

from backtrack.page.browser import dom, later
from backtrack.page.shell.app import App
from backtrack.page.shell.events import Events


def start() -> None:
    later.install()
    app = App()
    Events(app)
    app.arrive(*app.address.on_arrival())
    dom.find("poster").remove()
    dom.root.dataset.state = "ready"
    dom.safely(later.fetch)
