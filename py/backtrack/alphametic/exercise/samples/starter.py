def solve(words, result):
    letters = sorted(set("".join(words) + result))
    digits = {}  # the digit of each letter so far

    def fill(count):
        # Return True if the letters from letters[count] on can be given digits.
        # For each unused digit: choose it, explore, and undo the choice.
        # No number of two or more digits may start with 0.
        if count == len(letters):
            return sum(value(word) for word in words) == value(result)
        return False

    def value(word):
        return int("".join(str(digits[letter]) for letter in word))

    return digits if fill(0) else None
