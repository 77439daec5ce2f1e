"""Previous and next, beside the verdict."""

from backtrack.page.browser import dom


def show(label: str, has_previous: bool, has_next: bool) -> None:
    dom.show("pager", has_previous or has_next)
    dom.write("page-label", label)
    dom.enable("previous", has_previous)
    dom.enable("next", has_next)


def hide() -> None:
    dom.show("pager", False)
