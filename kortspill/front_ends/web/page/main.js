// The page. What it shows follows from the role that its link has.

import { Awake } from "./awake.js";
import { drawingOf } from "./drawings.js";
import { hurryOnTaps } from "./hurrying.js";
import { nudgeOnStrayTaps } from "./nudging.js";
import { Album } from "./parts/album.js";
import { Recital } from "./parts/recital.js";
import { Requests } from "./parts/requests.js";
import { WayBack } from "./parts/way-back.js";
import { announce, LiveRegion, yieldToScreenReader } from "./screen-reader.js";
import { Join } from "./screens/join.js";
import { SeatScreen } from "./screens/seat.js";
import { TableScreen } from "./screens/table.js";
import { Pairing, Television } from "./screens/television.js";
import { Session } from "./session.js";
import { takeClumsyTaps } from "./small-fingers.js";
import { guardTaps } from "./taps.js";
import { html, render } from "./vendor/preact.js";
import { chooseDeck, word, words } from "./words.js";

const SCREENS = { join: Join, seat: SeatScreen, table: TableScreen, television: Television };

const root = document.body.appendChild(document.createElement("div"));
let isDrawn = true;
const session = new Session(() => {
  // One update changes several things, which are drawn once.
  if (isDrawn) queueMicrotask(draw);
  isDrawn = false;
});
const awake = new Awake(session.voice.audio);

function draw() {
  isDrawn = true;
  const { trouble, note, announced } = session;
  const view = session.toldView;
  if (trouble === "gone" && view?.role === "television") location.replace("/");
  // A laptop that sleeps takes the server with it, so the table's page never lets it.
  const isPlaying = Boolean(view?.board && !view.board.winners.length && !view.paused);
  awake.want(trouble !== "gone" && (isPlaying || session.isEnding || view?.role === "table"));
  chooseDeck(view?.deck);
  document.documentElement.classList.toggle("for-a-child", session.isChild);
  document.documentElement.classList.toggle("is-locked", session.isLocked);
  const focused = document.activeElement;
  const [sky, horizon] = drawingOf(view?.game ?? null).colours;
  document.body.style.setProperty("--sky", sky);
  document.body.style.setProperty("--horizon", horizon);
  const title = [view?.name, words.games[view?.game ?? ""] ?? word("title")]
    .filter(Boolean)
    .join(" – ");
  // Even the same title again sets the browser's own window to work.
  if (document.title !== title) document.title = title;
  const screen =
    trouble === "gone"
      ? html`<main class="lobby"><h1 class="panel">${word(view?.role === "table" ? "table_is_gone" : "gone")}</h1></main>`
      : view &&
        html`<${view.word ? Recital : SCREENS[view.role]} session=${session} view=${view} />`;
  const shown = trouble === "offline" ? word("offline") : note;
  render(
    html`<div class="notices for-${view?.role}">
        ${view && !trouble && html`<${Requests} session=${session} view=${view} />`}
        ${shown && html`<aside class="note ${trouble}">${shown}</aside>`}
      </div>
      ${screen}
      ${view?.role === "table" && html`<${WayBack} view=${view} />`}
      ${view && html`<${Album} session=${session} view=${view} />`}
      <${LiveRegion} />`,
    root,
  );
  announce(announced);
  // A card that is played takes the focus with it, and a screen reader would start from the top.
  if (focused && !focused.isConnected)
    document.getElementById("anchor")?.focus({ preventScroll: true });
}

if (location.pathname === "/") {
  render(html`<${Pairing} />`, root);
} else {
  guardTaps();
  hurryOnTaps(session.narrator);
  nudgeOnStrayTaps(session);
  takeClumsyTaps(session);
  yieldToScreenReader(session);
  draw();
  session.start();
}
