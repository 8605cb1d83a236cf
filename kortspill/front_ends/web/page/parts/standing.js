// What the table does not show: the round and the limit, the wins so far, and who waits for a seat.

import { html, useRef } from "../vendor/preact.js";
import { word } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Standing({ session, view }) {
  // The tally must not name the winner before the table does.
  const told = useRef(view);
  if (!session.isEnding) told.current = view;
  const { status, players } = told.current;
  const wins = players.filter((player) => player.wins).map(({ name, wins }) => `${name} ${wins}`);
  return html`<p class="standing">
    ${status.length > 0 && html`<span>${status.join(" · ")}</span>`}
    ${wins.length > 0 && html`<span>${word("tally", { wins: wins.join(", ") })}</span>`}
    ${view.waiting.length > 0 && html`<span class="waits">${word("waits", { names: view.waiting.join(", ") })}</span>`}
  </p>`;
}
