// The characters' faces, and what they have just remarked.

import { html } from "../vendor/preact.js";

/** @param {{character: string, mood?: string | null}} props */
export function Face({ character, mood }) {
  const layers = [character, mood ?? "calm", `${character}-front`];
  return html`<span class="avatar character ${character} ${mood ?? ""}">
    <svg aria-hidden="true">
      ${layers.map((layer) => html`<use href="/page/characters.svg#${layer}" />`)}
    </svg>
  </span>`;
}

/** @param {Line} line */
export function Remark({ speaker, mood, shown }) {
  return html`<p class="remark"><${Face} character=${speaker} mood=${mood} />${shown}</p>`;
}

/**
 * The player's remark among the lines that have been told of the latest update.
 * @param {import("../narrator.js").Narrator} narrator
 * @param {Player} player
 */
export const remarkOf = (narrator, player) =>
  narrator.lines.filter((line) => line.mood && line.speaker === player.character).pop();
