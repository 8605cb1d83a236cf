// One person's page: the table, their hand, and their tools.

import { Playmates } from "../parts/album.js";
import { Avatar, ownColour } from "../parts/art.js";
import { Caption } from "../parts/caption.js";
import { Games } from "../parts/games.js";
import { Hand } from "../parts/hand.js";
import { Leaving } from "../parts/leaving.js";
import { Moves } from "../parts/moves.js";
import { Stage } from "../parts/stage.js";
import { Standing } from "../parts/standing.js";
import { Tools } from "../parts/tools.js";
import { Unfinished } from "../parts/unfinished.js";
import { keepSeat, ownTable } from "../seats.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function SeatScreen(props) {
  const { session, view } = props;
  const table = ownTable();
  const backToTable = table && html`<a class="button" href=${table}>${word("to_table")}</a>`;
  useEffect(() => keepSeat(location.pathname), []);
  const [isLeaving, setLeaving] = useState(false);
  const leave = html`<button onClick=${() => setLeaving(true)}>${word("leave")}</button>`;
  const leaving = isLeaving && html`<${Leaving} ...${props} onClose=${() => setLeaving(false)} />`;
  const starts = /** @type {Partial<Starts>} */ (view.set_up);
  const unfinished = html`<${Unfinished} session=${session} games=${starts.unfinished ?? []} />`;
  const tools = html`<${Tools} ...${props}>
    ${view.board && html`<${Standing} ...${props} />${unfinished}`}${backToTable}${leave}
  <//>${leaving}`;
  if (view.me === null) return html`<${Welcome} ...${props}>${backToTable}${leave}${leaving}<//>`;
  const games = html`<${Games} session=${session} ...${starts} />`;
  const playmates = html`<${Playmates} session=${session} ...${starts} />`;
  if (!view.board) {
    return html`<main class="lobby seat-lobby">
      <h1 id="anchor" tabindex="-1"><${Avatar} player=${view.players[view.me]} seat=${view.me} />${word("which_game")}</h1>
      ${!view.moves.length && html`${unfinished}${games}${playmates}${starts.house_rules && html`<p>${starts.house_rules}</p>`}`}
      <${Caption} ...${props} /><${Moves} ...${props} />${view.moves.length > 0 && unfinished}${tools}
    </main>`;
  }
  const isOver = view.board.winners.length > 0;
  const pace = session.narrator.movesLeft > 1 ? "is-behind" : "";
  const fit = view.hand?.length && !isOver ? "holds-cards" : "";
  return html`<main class="seat ${pace} ${fit}"
      style=${{ "--mine": ownColour(view.players[view.me], view.me) }}>
    <h1 class="unseen">${document.title}</h1>
    <${Standing} ...${props} />
    <${Stage} ...${props} />
    <${Caption} ...${props} />
    <${Hand} ...${props} />
    ${isOver && !session.isEnding && html`${games}${playmates}`}${tools}
  </main>`;
}

/** For somebody who has no seat tonight. @param {{session: import("../session.js").Session, view: View, children: unknown}} props */
function Welcome({ session, view, children }) {
  const { name, picture } = view;
  return html`<main class="lobby welcome">
    <${Avatar} player=${{ name, picture }} seat=${0} />
    <h1 id="anchor" tabindex="-1">${word("hello", { name })}</h1>
    ${
      view.waiting.includes(name ?? "")
        ? html`<p class="panel">${word("next_game")}</p>`
        : html`<button class="big play" onClick=${() => session.ask("sit", { name })}>${word("join")}</button>`
    }
    ${children}
  </main>`;
}
