// Agurk: a trick on the felt, and a cucumber that grows with the penalty points.

import { Icon } from "../parts/art.js";
import { FaceUp } from "../parts/middle.js";
import { html } from "../vendor/preact.js";
import plain from "./plain.js";

/** @type {Partial<Drawing>} */
export default {
  colours: ["#eefbd0", "#b4e58a"],
  Emblem: () => html`<${Icon} name="cucumber" kind="picture" />`,
  Middle: ({ view, board }) => html`<div class="felt">
    <${Icon} name="cucumber" kind="picture watermark" />
    <${FaceUp} view=${view} cards=${board.face_up} />
  </div>`,
  Winnings({ board, seat }) {
    const full = board.rules.rounds ? 0 : Math.min(board.scores[seat] / board.rules.limit, 1);
    return html`<b class="score" aria-hidden="true" style=${{ "--full": full }}>
      <${Icon} name="cucumber" kind="picture" />${board.scores[seat]}
    </b>`;
  },
  flights(event, before) {
    if (event.type !== "trick") return plain.flights(event, before);
    return [{ from: "face-up", to: event.player, count: before.face_up.length }];
  },
  // The last card of a trick is seen before the trick is taken.
  during: (event, before, after) =>
    event.type === "play"
      ? {
          ...before,
          held: after.held,
          actor: after.actor,
          face_up: [...before.face_up, [event.player, event.card]],
        }
      : after,
};
