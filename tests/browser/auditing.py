"""Have axe-core look for what would shut a visitor out."""

from pathlib import Path

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()


def violations(page, part="html"):
    """In the light theme, and then those of colour in the dark one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE + ";0")
    found = []
    for theme, rules in (("light", {}), ("dark", {"runOnly": "color-contrast"})):
        rules |= {"resultTypes": ["violations"], "iframes": False}
        page.emulate_media(color_scheme=theme)
        found += page.evaluate("(all) => axe.run(...all).then((r) => r.violations)", [part, rules])
    return [(each["id"], [node["html"][:120] for node in each["nodes"]]) for each in found]
