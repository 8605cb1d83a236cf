// Hopp i havet: the sea, the question that is asked, and the books.

import { Avatar, art, Card, Icon } from "/page/parts/art.js";
import { LaidRanks } from "/page/parts/laid-ranks.js";
import { Stock } from "/page/parts/middle.js";
import plain from "/page/plain.js";
import { html } from "/page/vendor/preact.js";
import { word } from "/page/words.js";

const sheet = new URL("art.svg", import.meta.url).href;
const MOST_IN_THE_SEA = 9;
const WAVES = { sheet, name: "waves" };
const WAVE = `q10-7 20 0${" t20 0".repeat(13)}V120H-40z`;

const Sea =
  () => html`<svg class="scenery" viewBox="0 0 200 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <rect width="200" height="110" fill="#6fd3f7" />
  <path class="drift" d="M-40 22${WAVE}" fill="#3fb9ee" />
  <path class="drift late" d="M-50 50${WAVE}" fill="#1f9de0" />
  <path class="drift" d="M-40 80${WAVE}" fill="#1483cc" />
  <use class="drift late" href=${art("fish", sheet)} x="38" y="72" width="20" height="20" color="#ff8c42" />
  <use class="drift" href=${art("fish", sheet)} x="140" y="20" width="15" height="15" color="#ffd449" />
  <use class="drift" href=${art("fish", sheet)} x="134" y="82" width="12" height="12" color="#ffa8c5" />
</svg>`;

/** @type {Drawing["Middle"]} */
function Middle({ view, board, event, draw }) {
  const question =
    event?.type === "ask" ? event : board.question && { ...board.question, player: board.turn };
  const asked = !draw && question;
  return html`<div class="felt water ${asked ? "has-bubble" : ""}" style=${{ "--tide": board.sea % 2 }}>
    <${Sea} />
    <${Stock} count=${board.sea} draw=${draw} layout="scattered" most=${MOST_IN_THE_SEA}
      label=${word(draw ? "fish_draw" : "fish_sea", { count: board.sea })} />
    ${asked && html`<${Question} view=${view} asked=${asked} />`}
  </div>`;
}

/** @param {{view: View, asked: GameEvent}} props */
function Question({ view, asked }) {
  /** @param {number} seat */
  const face = (seat) => html`<${Avatar} player=${view.players[seat]} seat=${seat} />`;
  return html`<div class="bubble" aria-hidden="true">
    ${face(asked.player)}<${Card} code=${asked.rank} />
    ${"got" in asked ? html`<${Icon} ...${asked.got ? { name: "yes" } : WAVES} />` : html`<b>?</b>`}${face(asked.target)}
  </div>`;
}

/** @type {Partial<Drawing>} */
export default {
  colours: ["#d9f4ff", "#ffeec2"],
  Emblem: () => html`<${Icon} sheet=${sheet} name="fish" kind="picture" />`,
  Middle,
  Winnings({ board, seat }) {
    return html`<${plain.Winnings} board=${board} seat=${seat} />
      <${LaidRanks} laid=${board.books} seat=${seat} label="fish_books" />`;
  },
  flights(event, before) {
    const { type, player, rank } = event;
    if (type === "ask") return [{ from: event.target, to: player, card: rank, count: event.got }];
    if (type === "book")
      return [{ from: player, to: `winnings ${player}`, card: rank, count: before.rules.book }];
    if (type === "refill") return [{ from: "stock", to: player, count: event.count }];
    return type === "draw" ? [{ from: "stock", to: player }] : [];
  },
  effect({ type, player, got, lucky }) {
    if (type === "book") return { sound: "chime", burst: { name: "star" }, at: player };
    if (type === "ask") return got ? { sound: "pling" } : {};
    if (type !== "draw") return null;
    return { sound: "splash", burst: { sheet, name: lucky ? "fish" : "drop" }, at: "stock" };
  },
  // A book is seen to be laid after the cards that made it have come.
  during: (event, before, after) =>
    event.type === "ask" || event.type === "draw"
      ? { ...after, books: before.books, scores: before.scores }
      : after,
  drawMove: "fish_say_draw",
  icons: { fish_say_go_fish: WAVES, fish_say_give: { sheet, name: "give" } },
  rankOf: (move, board) => (move.key === "fish_say_give" ? board.question?.rank : move.rank),
};
