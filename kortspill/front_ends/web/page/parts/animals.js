// The faces of the animal deck.

import { html } from "../vendor/preact.js";
import { words } from "../words.js";

/** Each rank's picture in animals.svg, with its sky and its ground. @type {Record<string, string[]>} */
const ANIMALS = {
  2: ["dog", "#c9e8ff", "#9fd0f5"],
  3: ["horse", "#e2f5c4", "#b5e084"],
  4: ["ladybird", "#86cff5", "#8fd672"],
  5: ["sheep", "#f7b6cf", "#ef94b7"],
  6: ["elephant", "#fff0b3", "#ffdc73"],
  7: ["lion", "#bdf0e4", "#86dcc8"],
  8: ["monkey", "#a9e39a", "#7ccb70"],
  9: ["giraffe", "#dcd0ff", "#bfacf7"],
  10: ["crocodile", "#ffd9b8", "#8fd8f0"],
  J: ["snake", "#f3f7b5", "#dbe57e"],
  Q: ["butterfly", "#d6f6ff", "#b9ecc0"],
  K: ["penguin", "#9fc2ff", "#eef6ff"],
  A: ["turtle", "#ffdfe0", "#ffe9ad"],
};
const BLACK_CAT = ["black-cat", "#ffb547", "#f2902b"];

/** @param {string} rank */
const isBlackCat = (rank) => rank === "J" && ["black_cat", "odd_jack"].includes(words.deck);

/** @param {string} rank */
export const isAnimal = (rank) => ["animals", "black_cat"].includes(words.deck) || isBlackCat(rank);

/** @param {string} rank */
const animalOf = (rank) => (isBlackCat(rank) ? BLACK_CAT : ANIMALS[rank]);

/** @param {string} name */
const symbol = (name) => `/page/animals.svg#${name}`;

/** What goes on a card of 100 by 140. @param {string} rank */
export function animalFace(rank) {
  const [name, sky, ground] = animalOf(rank);
  return html`<rect x="4" y="4" width="92" height="113" rx="9" fill=${sky} />
    <path d="M4 98q46-12 92 0v10q0 9-9 9H13q-9 0-9-9z" fill=${ground} />
    <use href=${symbol(name)} x="6" y="21" width="88" height="88" />
    <text x="50" y="133">${words.cards[`♠${rank}`]}</text>`;
}

/** A rank in the room of one letter: its code, or its animal. @param {{rank: string}} props */
export function RankMark({ rank }) {
  if (!isAnimal(rank)) return html`${rank}`;
  const [name, sky] = animalOf(rank);
  return html`<svg class="rank-mark" style=${{ background: sky }} aria-hidden="true">
    <use href=${symbol(name)} />
  </svg>`;
}
