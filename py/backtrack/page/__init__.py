"""The web page. Only this package knows of the browser."""
