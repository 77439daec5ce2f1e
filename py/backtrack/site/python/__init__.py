"""The Python that the page runs, as bytecode."""
