// Vri åtter: the stock, the top of the pile, and the suit to follow.

import { Card, Icon, SUITS, split } from "/page/parts/art.js";
import { FaceUp, Stock } from "/page/parts/middle.js";
import { html } from "/page/vendor/preact.js";
import { word, words } from "/page/words.js";

/** It is larger when an eight has turned, since the card then shows another. @param {{board: Board}} props */
function SuitToFollow({ board }) {
  const suit = board.turned_to ?? split(board.pile.at(-1))[0];
  return html`<span key=${suit} class="follow ${board.turned_to && "turned"}" role="img"
      aria-label=${word("eights_follow", { suit: words.suits[suit] })}>
    <${Icon} name=${SUITS[suit]} kind="picture" />
  </span>`;
}

/** @type {Partial<Drawing>} */
export default {
  colours: ["#f1e4ff", "#ffd3e4"],
  Emblem: () => html`<${Card} code="♥8" isUsual />`,
  Middle: ({
    view,
    board,
    draw,
  }) => html`<div class="felt eights ${view.moves.some((move) => move.rank) && "has-a-card"}">
    ${
      board.pile.length
        ? html`<${Stock} count=${board.stock} draw=${draw}
              label=${word(draw ? "eights_draw" : "eights_stock", { count: board.stock })} />
            <${FaceUp} view=${view} cards=${board.face_up} />
            <${SuitToFollow} board=${board} />`
        : html`<${Card} code="♥8" />`
    }
  </div>`,
  flights(event, before) {
    if (event.type === "shuffle")
      return [{ from: "face-up", to: "stock", count: before.pile.length - 1 }];
    if (event.type === "draw") return [{ from: "stock", to: event.player }];
    return event.type === "play" ? [{ from: event.player, to: "face-up" }] : [];
  },
  effect: ({ type, turn_to }) =>
    type === "play" && turn_to
      ? { sound: "whirl", burst: { name: SUITS[turn_to] }, at: "face-up" }
      : null,
  drawMove: "eights_move_draw",
  icons: { eights_move_pass: { name: "play" }, eights_move_call: { name: "sound" } },
};
