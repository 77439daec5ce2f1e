"""A folder for each puzzle, with its `view.py` and its `panel.html`."""
