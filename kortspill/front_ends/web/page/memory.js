// What a browser remembers between visits. One that blocks storage remembers it for this visit.

/** @type {Pick<Storage, "getItem" | "setItem">} */
export const memory = (() => {
  try {
    return localStorage;
  } catch {
    const kept = new Map();
    return {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
    };
  }
})();
