"""Pictures: described once, and drawn on a canvas, in the page as SVG, or to a file."""
