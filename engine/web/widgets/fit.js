const STEP = 0.94;

/**
 * Makes a size smaller until the box needs no scrolling.
 * @param {HTMLElement} box @param {(size: number) => void} setSize @param {number} size @param {number} least
 * @returns {number} the size that fits, or the least
 */
export function shrinkToFit(box, setSize, size, least) {
  setSize(size);
  const spills = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  if (!spills || size <= least) return size;
  return shrinkToFit(box, setSize, Math.max(least, size * STEP), least);
}
