// What a game's drawing may put in the middle of the table.

import { html } from "../vendor/preact.js";
import { Avatar, Card, Icon, split } from "./art.js";

/**
 * Cards face down, in a `layout` that a game's styles may add to. With `draw` it is a button.
 * @param {{count: number, label: string, draw?: (() => void) | null, layout?: string, most?: number}} props
 */
export function Stock({ count, label, draw, layout = "stacked", most = 3 }) {
  const cards = Array.from({ length: Math.min(count, most) }, () => html`<${Card} />`);
  const tag = draw ? "button" : "div";
  return html`<${tag} class="stock ${layout}" data-place="stock"
      role=${draw ? null : "img"} aria-label=${label} onClick=${draw}>
    ${cards}<b class="count">${count}</b>
    ${draw && html`<span class="pointer"><${Icon} name="tap" /></span>`}
  <//>`;
}

/** Cards face up, each with whoever put it there. @param {{view: View, cards: Board["face_up"]}} props */
export function FaceUp({ view, cards }) {
  const hasPlayers = cards.some(([seat]) => seat !== null);
  return html`<ul class="face-up ${hasPlayers ? "has-players" : ""}" data-place="face-up"
      style=${{ "--cards": Math.max(cards.length, 3) }}>
    ${cards.map(
      ([seat, code]) => html`<li key=${`${seat} ${code}`}>
        ${seat !== null && html`<span class="unseen">${view.players[seat].name}</span>`}
        <${Card} code=${view.real_cards ? split(code)[1] : code} isNamed />
        ${seat !== null && html`<${Avatar} player=${view.players[seat]} seat=${seat} />`}
      </li>`,
    )}
  </ul>`;
}
