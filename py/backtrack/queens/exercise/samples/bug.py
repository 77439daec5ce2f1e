# One line is wrong. Test it, then step through.
def is_safe(queens, row):
    for column, other in enumerate(queens):
        distance = len(queens) - column
        if other == row or other - row == distance:
            return False
    return True


def solve(n):
    queens = []  # the row of each column's queen

    def fill(column):
        if column == n:  # every column is filled
            return True
        for row in range(n):
            if is_safe(queens, row):
                queens.append(row)  # choose
                if fill(column + 1):  # explore
                    return True
                queens.pop()  # undo
        return False

    return queens if fill(0) else None
