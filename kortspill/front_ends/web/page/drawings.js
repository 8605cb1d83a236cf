// Each game's drawing, from games/ID.js. A game without one gets the plain table.

import plain from "./games/plain.js";
import { words } from "./words.js";

/** @type {Record<string, Partial<Drawing>>} */
const own = Object.fromEntries(
  await Promise.all(
    words.drawn.map(async (id) => [id, (await import(`./games/${id}.js`)).default]),
  ),
);

/** @param {string | null} game @returns {Drawing} */
export const drawingOf = (game) => ({ ...plain, ...own[game ?? ""] });
