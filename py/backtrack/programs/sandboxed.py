"""Where the page's requests arrive in its sandbox. Both ways, there is only JSON."""

import json
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

Post = Callable[[str], object]


def start() -> Callable[[str, Post], str]:
    sys.meta_path.append(_WholeLibrary)
    from backtrack.programs import judging
    from backtrack.programs.tracing import service as tracing

    def suggest(request: dict[str, str], _: object) -> dict[str, str]:
        call, answer = judging.suggest(request["kind"], request["source"])
        return {"call": call, "answer": answer}

    services: dict[str, Callable[..., object]] = {
        "tracing": tracing.handle,
        "judging": judging.handle,
        "suggesting": suggest,
    }

    def handle(text: str, post: Post) -> str:
        request = json.loads(text)
        return json.dumps(services[request["service"]](request, lambda r: post(json.dumps(r))))

    return handle


class _WholeLibrary:
    """The page's zips come first, but they lack parts of their packages: the others have those."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        return (
            PathFinder.find_spec(name, [f"{root}/{folder}" for root in sys.path]) if path else None
        )
