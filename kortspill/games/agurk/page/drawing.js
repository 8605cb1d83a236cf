// Agurk: a trick on the felt, and a cucumber that grows with the penalty points.

import { Icon } from "/page/parts/art.js";
import { FaceUp } from "/page/parts/middle.js";
import { html } from "/page/vendor/preact.js";

const sheet = new URL("art.svg", import.meta.url).href;

/** @type {Partial<Drawing>} */
export default {
  colours: ["#eefbd0", "#b4e58a"],
  Emblem: () => html`<${Icon} sheet=${sheet} name="cucumber" kind="picture" />`,
  Middle: ({ view, board }) => html`<div class="felt">
    <${Icon} sheet=${sheet} name="cucumber" kind="picture watermark" />
    <${FaceUp} view=${view} cards=${board.face_up} />
  </div>`,
  Winnings({ board, seat }) {
    const full = board.rules.rounds ? 0 : Math.min(board.scores[seat] / board.rules.limit, 1);
    return html`<b class="score penalty" aria-hidden="true" style=${{ "--full": full }}>
      <${Icon} sheet=${sheet} name="cucumber" kind="picture" />${board.scores[seat]}
    </b>`;
  },
  flights(event, before) {
    if (event.type === "play") return [{ from: event.player, to: "face-up" }];
    if (event.type !== "trick") return [];
    return [{ from: "face-up", to: event.player, count: before.face_up.length }];
  },
  effect: ({ type, player }) =>
    type === "points" ? { sound: "boing", burst: { sheet, name: "cucumber" }, at: player } : null,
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
