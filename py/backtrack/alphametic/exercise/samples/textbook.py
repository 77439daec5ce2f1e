def solve(words, result):
    rows = [*words, result]
    width = max(len(word) for word in rows)
    leading = {word[0] for word in rows if len(word) > 1}
    digits = {}  # the digit of each letter so far

    def fill(place, carry):  # place 1 is the units column
        if place > width:
            return carry == 0
        for word in rows:
            if place <= len(word) and word[-place] not in digits:
                return guess(word[-place], place, carry)
        total = carry + sum(digit_at(word, place) for word in words)
        return total % 10 == digit_at(result, place) and fill(place + 1, total // 10)

    def guess(letter, place, carry):
        for digit in range(1 if letter in leading else 0, 10):
            if digit not in digits.values():
                digits[letter] = digit  # choose
                if fill(place, carry):  # explore
                    return True
                del digits[letter]  # undo
        return False

    def digit_at(word, place):
        return digits[word[-place]] if place <= len(word) else 0

    return digits if fill(1, 0) else None
