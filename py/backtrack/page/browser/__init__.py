"""The thin layer over what the browser offers."""
