"""Whether a number is prime, by the Miller–Rabin test. It never answers with a guess."""

MOST_BITS = 512  # of a number that is tested at all, beyond its small factors

_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_FIRST_LIAR = 3_317_044_064_679_887_385_961_981  # the least composite that passes for them all


def is_prime(number: int) -> bool | None:
    """None if it is too large to tell.

    >>> [is_prime(n) for n in (1, 41, 43 * 47, 2**61 - 1, 2**89 + 1, 2**89 - 1)]
    [False, True, False, True, False, None]
    """
    if number < 2 or any(number % small == 0 for small in _WITNESSES):
        return number in _WITNESSES
    if number < _WITNESSES[-1] ** 2:
        return True
    if number.bit_length() > MOST_BITS:
        return None
    if any(_exposes(witness, number) for witness in _WITNESSES):
        return False
    return True if number < _FIRST_LIAR else None


def cost(bits: int) -> float:
    return 5 + bits / 100 + (bits + bits**3 / 10_000 if bits <= MOST_BITS else 0)


def _exposes(witness: int, number: int) -> bool:
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    power = pow(witness, (number - 1) >> twos, number)
    if power == 1:
        return False
    for _ in range(twos):
        if power == number - 1:
            return False
        power = power * power % number
    return True
