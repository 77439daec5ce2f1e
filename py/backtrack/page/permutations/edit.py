"""The permutations editor is its text field."""

from backtrack.page.editing import TextEditor

Editor = TextEditor
