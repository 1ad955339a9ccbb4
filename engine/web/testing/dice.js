/**
 * Like Math.random, but the same for the same seed: a Weyl sequence through MurmurHash3's mixer.
 * @param {number} seed
 */
export function seededRandom(seed) {
  /** @param {number} bits */
  const mix = (bits) => {
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  let state = mix(seed);
  return () => mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}
