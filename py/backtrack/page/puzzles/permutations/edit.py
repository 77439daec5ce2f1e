"""The permutations editor is its text field."""

from backtrack.page.modes.editing import TextEditor

Editor = TextEditor
