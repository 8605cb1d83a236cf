// Svarteper: the backs that are held out, the pairs, and at the very end the cat.

import { Avatar, Card, Icon } from "/page/parts/art.js";
import { LaidRanks } from "/page/parts/laid-ranks.js";
import { html } from "/page/vendor/preact.js";
import { word } from "/page/words.js";

const SVARTEPER = "♠J";
const DRAW = "move_svarteper";
/** Where they stand in the night sky, and how large they are. */
const STARS = [
  [22, 20, 1.6],
  [48, 9, 1],
  [76, 17, 1.3],
  [128, 8, 1.5],
  [187, 48, 1.1],
  [9, 55, 1],
  [146, 30, 0.9],
];

const Night =
  () => html`<svg class="rooftops" viewBox="0 0 200 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <path d="M168 10a12 12 0 1 0 11 19 11 11 0 0 1-11-19" fill="#ffe9a8" />
  ${STARS.map(([x, y, r]) => html`<circle cx=${x} cy=${y} r=${r} fill="#fff8dc" />`)}
  <path d="M0 92l16-13 16 13v-8h8v13l22-17 22 17h14V86l18-12 18 12v11l20-15 8 6v-9h7v14l31-11v28H0z" fill="#3a2f86" />
</svg>`;

/** @type {Drawing["Middle"]} */
function Middle({ view, board, event, tap }) {
  /** @param {number} seat */
  const face = (seat) => html`<${Avatar} player=${view.players[seat]} seat=${seat} />`;
  let shown = null;
  if (view.real_cards) {
    shown = html`<div class="shown-cards"><${Card} code=${SVARTEPER} /></div>`;
  } else if (event?.type === "lost") {
    shown = html`<div key="lost" class="shown-cards">${face(event.player)}<${Card} code=${SVARTEPER} /></div>`;
  } else if (event?.type === "pair") {
    shown = html`<div key=${event.rank} class="shown-cards">
      ${face(event.player)}<${Card} code="♥${event.rank}" /><${Card} code="♣${event.rank}" />
    </div>`;
  } else if (board.face_down) {
    // While earlier draws are being told, these are not the backs that the moves stand for.
    const moves = board === view.board ? view.moves.filter((move) => move.key === DRAW) : [];
    shown = html`<${HeldOut} view=${view} offered=${board.face_down} moves=${moves} tap=${tap}>
      ${face(board.face_down[0])}
    <//>`;
  }
  return html`<div class="felt night"><${Night} />${shown}</div>`;
}

/** @param {{view: View, offered: [number, number], moves: Move[], tap: (move: Move) => void, children: unknown}} props */
function HeldOut({ view, offered: [seat, count], moves, tap, children }) {
  const backs = moves.map(
    (
      move,
      at,
    ) => html`<button class="stock stacked" aria-label=${move.say} data-meaning=${view.version}
        onClick=${() => tap(move)}>
      <${Card} />${at === Math.floor(count / 2) && html`<span class="pointer"><${Icon} name="tap" /></span>`}
    </button>`,
  );
  const still = Array.from({ length: count }, () => html`<${Card} />`);
  return html`<div class="held-out" style=${{ "--cards": count, "--columns": Math.ceil(count / 2) }}>
    ${children}
    <div class="backs" role=${moves.length ? "group" : "img"}
        aria-label=${word("maid_hand", { name: view.players[seat].name, count })}>
      ${moves.length ? backs : still}
    </div>
  </div>`;
}

/** @type {Drawing["Winnings"]} */
function Winnings({ board, seat }) {
  return html`${board.loser === seat && html`<span class="left-with"><${Card} code=${SVARTEPER} isNamed /></span>`}
    ${!board.held[seat] && html`<span class="is-safe" role="img" aria-label=${word("maid_safe")}><${Icon} name="star" kind="picture" /></span>`}
    <${LaidRanks} laid=${board.pairs} seat=${seat} label="maid_pairs" />`;
}

/** @type {Drawing["during"]} */
function during(event, before, after) {
  const untold = { ...after, loser: null, face_down: null };
  if (event.type === "deal") return { ...untold, pairs: [] };
  if (event.type === "pair") return { ...untold, pairs: [...before.pairs, event] };
  if (event.type === "safe") return untold;
  if (event.type !== "draw") return after;
  // The card has left one hand, and is not yet laid down from the other.
  const held = before.held.map(
    (count, seat) => count + Number(seat === event.player) - Number(seat === event.target),
  );
  return { ...before, held, face_down: [event.target, held[event.target]] };
}

/** @type {Partial<Drawing>} */
export default {
  colours: ["#e6dcff", "#ffe3c2"],
  Emblem: () => html`<${Icon} sheet="/page/animals.svg" name="black-cat" kind="picture" />`,
  Middle,
  Winnings,
  // A card that is drawn always flies face down.
  flights: ({ type, player }) => (type === "draw" ? [{ from: "middle", to: player }] : []),
  effect({ type, player }) {
    if (type === "pair") return { sound: "chime", burst: { name: "star" } };
    if (type === "safe") return { sound: "pling", burst: { name: "star" }, at: player };
    return type === "lost" ? { sound: "miaow" } : null;
  },
  during,
  drawMove: DRAW,
};
