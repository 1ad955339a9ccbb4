// Shorter words are all one slip apart.
export const SHORTEST_MENDED = 4;

/** Whether one letter is wrong, missing, extra or swapped with the next. @param {string} typed @param {string} word */
export function isSlip(typed, word) {
  if (
    Math.abs(typed.length - word.length) > 1 ||
    word.length < SHORTEST_MENDED ||
    /\d/.test(typed + word)
  )
    return false;
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const [rest, wanted] = [typed.slice(at), word.slice(at)];
  const swapped = rest[1] + rest[0] + rest.slice(2);
  return (
    rest.slice(1) === wanted.slice(1) ||
    rest === wanted.slice(1) ||
    rest.slice(1) === wanted ||
    swapped === wanted
  );
}
