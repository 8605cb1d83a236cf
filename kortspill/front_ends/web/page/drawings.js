// Each game's drawing, from the game's own folder. A game without one gets the plain table.

import plain from "./plain.js";
import { words } from "./words.js";

/** @type {Record<string, Partial<Drawing>>} */
const own = Object.fromEntries(
  await Promise.all(
    words.drawn.map(async (id) => [id, (await import(`./games/${id}/drawing.js`)).default]),
  ),
);

/** @param {string | null} game @returns {Drawing} */
export const drawingOf = (game) => ({ ...plain, ...own[game ?? ""] });
