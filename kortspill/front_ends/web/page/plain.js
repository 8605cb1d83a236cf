// The table of a game without a drawing, and whatever a drawing leaves out. See `Drawing`.

import { Card, Icon } from "./parts/art.js";
import { FaceUp } from "./parts/middle.js";
import { html } from "./vendor/preact.js";

/** @type {Drawing} */
export default {
  colours: ["#ffe9b8", "#ffc9a8"],
  Emblem: () => html`<${Card} code="♥A" isUsual />`,
  Middle: ({ view, board }) =>
    html`<div class="felt"><${FaceUp} view=${view} cards=${board.face_up} /></div>`,
  Winnings: ({ board, seat }) =>
    html`<b class="score" aria-hidden="true"><${Icon} name="star" kind="picture" />${board.scores[seat]}</b>`,
  flights: () => [],
  effect: () => null,
  during: (_event, _before, after) => after,
  drawMove: null,
  icons: {},
  rankOf: (move) => move.rank,
};
