def solve(n):
    queens = []  # the row of each column's queen

    def fill(column):
        # Return True if this column and all after it can be filled.
        # For each safe row: choose it, explore, and undo the choice.
        return False

    return queens if fill(0) else None


def is_safe(queens, row):
    # Can the next column's queen stand in this row?
    return True
