// The page that all can see. It has no hand, and the say over who sits where.

import { drawingOf } from "../drawings.js";
import { Icon } from "../parts/art.js";
import { Caption } from "../parts/caption.js";
import { Invite } from "../parts/invitation.js";
import { Moves } from "../parts/moves.js";
import { Stage } from "../parts/stage.js";
import { Standing } from "../parts/standing.js";
import { Menu, Tools } from "../parts/tools.js";
import { ownSeat, sitDown } from "../seats.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { SetUp } from "./set-up.js";

/** @typedef {{session: import("../session.js").Session, view: View}} Props */

/** @param {Props} props */
export function TableScreen(props) {
  const { session, view } = props;
  const { Emblem } = drawingOf(view.game);
  if ("start" in view.set_up) return html`<${SetUp} ...${props} choices=${view.set_up} />`;
  const { open } = view.set_up;
  return html`<main class="table">
    <header>
      <span class="emblem"><${Emblem} /></span>
      <h1 id="anchor" tabindex="-1">${view.title ?? words.games[view.game ?? ""]}</h1>
      <${Standing} ...${props} />
    </header>
    <${Stage} ...${props} extra=${(/** @type {number} */ seat) => html`<${SeatButton} ...${props} seat=${seat} />`} />
    <div class="side">
      <button class="new-game" onClick=${() => session.tap(open)}><${Icon} name="add" />${word("new_game")}</button>
      <${Invite} ...${props} />
      <${Caption} ...${props} />
      <${Tools} ...${props} />
    </div>
    <${Moves} ...${props} />
  </main>`;
}

/** @param {Props & {seat: number}} props */
function SeatButton({ session, view, seat }) {
  const [isOpen, setOpen] = useState(false);
  const { name, level, taken, away } = view.players[seat];
  const [isOwn, setOwn] = useState(false);
  useEffect(() => {
    if (isOpen && taken) ownSeat(name).then((link) => setOwn(Boolean(link)));
    else setOwn(false);
  }, [isOpen, taken, name]);
  if (level) return null;
  const title = word("about_seat", { name });
  const sit = () => sitDown(session, name);
  const canStandIn = !view.real_cards && !view.board?.winners.length;
  return html`<div class="row">
    ${
      !taken &&
      !view.real_cards &&
      html`<button class="go" aria-label=${word("play_here_as", { name })} onClick=${sit}>${word("play_here")}</button>`
    }
    <button class="round" aria-label=${title} title=${title} onClick=${() => setOpen(true)}>
      <${Icon} name=${taken ? "phone" : "more"} />
    </button>
    ${
      isOpen &&
      html`<${Menu} title=${title} onClose=${() => setOpen(false)}>
        ${(!taken || isOwn) && html`<button onClick=${sit}>${word("play_here")}</button>`}
        ${taken && html`<button onClick=${() => session.ask("free", { name })}>${word("new_phone")}</button>`}
        ${
          canStandIn &&
          html`<button onClick=${() => session.ask("stand-in", { name, away: !away })}>
            ${word(away ? "is_back" : "stand_in", { name })}
          </button>`
        }
      <//>`
    }
  </div>`;
}
