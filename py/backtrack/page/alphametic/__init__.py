"""The alphametic tab: its picture, its editor and its three modes. See `backtrack.page.parts`."""
