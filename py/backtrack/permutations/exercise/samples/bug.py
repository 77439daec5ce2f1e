# One line is wrong. Test it, then step through.
def solve(word):
    found = []
    chosen = []  # the letters placed so far

    def extend(left):
        if left == "":  # every letter is placed
            found.append("".join(chosen))
            return
        for place, letter in enumerate(left):
            if letter in left[:place]:  # its twin has been tried here
                continue
            chosen.append(letter)  # choose
            extend(left[place + 1 :])  # explore
            chosen.pop()  # undo

    extend(word)
    return found
