def solve(word):
    found = []
    chosen = []  # the letters placed so far

    def extend(left):
        # If no letters are left, `chosen` is an arrangement.
        # Otherwise, for each of them: choose it, explore, and undo the choice.
        if left == "":
            found.append("".join(chosen))

    extend(word)
    return found
