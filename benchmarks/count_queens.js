// The usual fast way to count N-Queens in JavaScript: bitmasks, with mirror symmetry.
// The file is one function expression, so that Node and a browser can both evaluate it.
(function countQueens(size) {
  const full = (1 << size) - 1;

  // `choices` are the squares to try in this row; the other masks are what is attacked in it.
  function count(choices, columns, rising, falling) {
    let total = 0;
    while (choices) {
      const queen = choices & -choices;
      choices ^= queen;
      const taken = columns | queen;
      if (taken === full) return 1;
      const left = (rising | queen) << 1;
      const right = (falling | queen) >> 1;
      const next = full & ~(taken | left | right);
      if (next) total += count(next, taken, left, right);
    }
    return total;
  }

  if (size === 1) return 1;
  const half = (1 << (size >> 1)) - 1;
  const middle = half + 1;
  let total = count(half, 0, 0, 0);
  // With the first queen in the middle, it is the second that stays in one half.
  if (size % 2) total += count(half >> 1, middle, middle << 1, middle >> 1);
  return 2 * total;
})
