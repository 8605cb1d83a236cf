// The ranks that a player has laid down, as books or as pairs.

import { html } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { RankMark } from "./animals.js";

/**
 * `label` is the key of the words that name them for a screen reader.
 * @param {{laid: {player: number, rank: string}[], seat: number, label: string}} props
 */
export function LaidRanks({ laid, seat, label }) {
  const ranks = laid.filter(({ player }) => player === seat).map(({ rank }) => rank);
  if (!ranks.length) return null;
  const told = word(label, { ranks: ranks.map((rank) => words.ranks[rank]).join(", ") });
  return html`<span class="laid-ranks" role="img" aria-label=${told}>
    ${ranks.map((rank) => html`<i><${RankMark} rank=${rank} /></i>`)}
  </span>`;
}
