// Pictures: icons, players and cards.

import { html } from "../vendor/preact.js";
import { words } from "../words.js";
import { animalFace, isAnimal } from "./animals.js";
import { Face } from "./faces.js";

const ANIMALS = ["fox", "bear", "frog", "rabbit", "cat", "pig", "owl"];
const COLOURS = ["#ffd449", "#7ad7f0", "#ffa8c5", "#b79cff", "#a8e66b", "#5fe0c0", "#ffb26b"];
/** @type {Record<string, string>} */
export const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

/** How many pips in each row, so that they are easy to count. @type {Record<string, number[]>} */
const PIP_ROWS = {
  A: [1],
  2: [1, 1],
  3: [1, 2],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
  10: [3, 2, 3, 2],
};

/** The address of a symbol. A game may have a `sheet` of its own. @param {string} name */
export const art = (name, sheet = "/page/art.svg") => `${sheet}#${name}`;

/** @param {number} seat */
export const colourOf = (seat) => COLOURS[seat % COLOURS.length];

/** Once the animals run out, they come again in other colours. @param {Player} player @param {number} seat */
export function ownColour(player, seat) {
  const picture = player.picture ?? seat;
  return colourOf(picture + Math.floor(picture / ANIMALS.length));
}

/** «♠J» as suit and rank. A bare rank has no suit. @param {string} code */
export const split = (code) => (code[0] in SUITS ? [code[0], code.slice(1)] : ["", code]);

/** @param {Picture & {kind?: string}} props */
export function Icon({ name, sheet, kind = "icon" }) {
  return html`<svg class="${kind} ${name}" aria-hidden="true"><use href=${art(name, sheet)} /></svg>`;
}

/** @param {{player: Player, seat: number, mood?: string | null}} props */
export function Avatar({ player, seat, mood }) {
  if (player.character) return html`<${Face} character=${player.character} mood=${mood} />`;
  const animal = ANIMALS[(player.picture ?? seat) % ANIMALS.length];
  const picture = player.level || player.away ? "robot" : animal;
  return html`<span class="avatar" style=${{ background: ownColour(player, seat) }}>
    <${Icon} name=${picture} kind="picture" />
  </span>`;
}

/**
 * Face down without a code. With `isNamed`, a screen reader is told what it is. With `isUsual`, it
 * is no animal, whatever deck is on the table.
 * @param {{code?: string, isNamed?: boolean, isUsual?: boolean}} props
 */
export function Card({ code, isNamed = false, isUsual = false }) {
  if (!code) return html`<span class="card back"><${Icon} name="star" kind="picture" /></span>`;
  const key = `${words.deck} ${code} ${isNamed} ${isUsual}`;
  faces[key] ??= face(code, isNamed, isUsual);
  return faces[key];
}

/** Preact passes over markup that is the very same as last time. @type {Record<string, Markup>} */
const faces = {};

/** @param {string} code @param {boolean} isNamed @param {boolean} isUsual */
function face(code, isNamed, isUsual) {
  const [suit, rank] = split(code);
  const pip = SUITS[suit] ?? "star";
  const name = words.cards[code] ?? words.ranks[code];
  const told = isNamed ? { role: "img", "aria-label": name } : { "aria-hidden": true };
  if (isAnimal(rank) && !isUsual)
    return html`<svg class="card animal" viewBox="0 0 100 140" ...${told}>${animalFace(rank)}</svg>`;
  const picture = PIP_ROWS[rank]
    ? pips(PIP_ROWS[rank], pip)
    : html`<use href=${art(pip)} x="64" y="10" width="27" height="27" />
        <use href=${art(rank)} x="3" y="40" width="94" height="94" />`;
  return html`<svg class="card ${pip}" viewBox="0 0 100 140" ...${told}>
    <text x="9" y="37">${rank}</text>${picture}
  </svg>`;
}

/** @param {number[]} rows @param {string} pip */
function pips(rows, pip) {
  const size = Math.min(66, 88 / rows.length, 80 / Math.max(...rows)) - 2;
  const across = Math.max(...rows) === 3 ? 28 : 42;
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => {
      const x = 50 + (column - (count - 1) / 2) * across - size / 2;
      const y = 87 + ((row - (rows.length - 1) / 2) * 90) / rows.length - size / 2;
      return html`<use href=${art(pip)} x=${x} y=${y} width=${size} height=${size} />`;
    }),
  );
}
