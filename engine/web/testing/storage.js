/** Stands in for the storage of a browser that has kept nothing yet. It sends no events. */
export function emptyStorage() {
  const items = new Map();
  const value = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  globalThis.addEventListener = () => {};
}
