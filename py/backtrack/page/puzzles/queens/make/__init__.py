"""Its part of Make, and its look on a sheet."""
