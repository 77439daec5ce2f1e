"""The parts of the screen that every mode uses."""
