"""The notices that the site owes to the software and fonts that it passes on."""

import json
from pathlib import Path

from backtrack.site.folders import HERE, PROJECT

_RULE = "\n\n" + "=" * 78 + "\n\n"


def notices(modules: Path) -> str:
    """Pyodide's and Python's notices, then the licence of each package that npm installed."""
    packages = json.loads((PROJECT / "package-lock.json").read_bytes())["packages"]
    pyodide = packages["node_modules/pyodide"]["version"]
    sections = [(HERE / "notices.txt").read_text("utf-8").format(pyodide=pyodide)]
    for path, package in packages.items():
        if path and not package.get("dev"):
            title = f"{path.rpartition('node_modules/')[2]} {package['version']}"
            files = sorted((modules.parent / path).glob("[Ll][Ii][Cc][Ee][Nn]*"))
            texts = [file.read_text("utf-8").strip() for file in files]
            sections.append("\n\n".join([f"{title} ({package.get('license', 'below')})", *texts]))
    return _RULE.join(section.strip() for section in sections) + "\n"
