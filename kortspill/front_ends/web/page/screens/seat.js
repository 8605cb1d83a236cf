// One person's page: the table, their hand, and their tools.

import { Avatar, ownColour } from "../parts/art.js";
import { Games } from "../parts/games.js";
import { Hand } from "../parts/hand.js";
import { Moves } from "../parts/moves.js";
import { Stage } from "../parts/stage.js";
import { Caption, Tools } from "../parts/tools.js";
import { ownTable } from "../seats.js";
import { html } from "../vendor/preact.js";
import { word } from "../words.js";
import { Join } from "./join.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function SeatScreen(props) {
  const { session, view } = props;
  const table = ownTable();
  const backToTable = table && html`<a class="button" href=${table}>${word("to_table")}</a>`;
  const tools = html`<${Tools} ...${props}>${backToTable}<//>`;
  if (view.me === null) {
    return html`<${Join} ...${props}><p>${word("not_seated", { name: view.name })}</p>${backToTable}<//>`;
  }
  /** @param {string} game */
  const start = (game) => session.ask("set-up", { game });
  const games = html`<${Games} choose=${start} />`;
  if (!view.board) {
    return html`<main class="lobby seat-lobby">
      <h1 id="anchor" tabindex="-1"><${Avatar} player=${view.players[view.me]} seat=${view.me} />${word("which_game")}</h1>
      ${!view.moves.length && games}<${Caption} ...${props} /><${Moves} ...${props} />${tools}
    </main>`;
  }
  const isOver = view.board.winners.length > 0;
  return html`<main class="seat" style=${{ "--mine": ownColour(view.players[view.me], view.me) }}>
    <h1 class="unseen">${document.title}</h1>
    <${Stage} ...${props} />
    <${Caption} ...${props} />
    <${Hand} ...${props} />
    ${isOver && !session.isEnding && games}${tools}
  </main>`;
}
