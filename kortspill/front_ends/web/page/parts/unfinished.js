// A «Fortsett» button for each game that was left.

import { drawingOf } from "../drawings.js";
import { html } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { Avatar } from "./art.js";

/** The older ones are folded away. */
const SHOWN = 3;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = {
  weekday: "long",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
};

/** @param {{session: import("../session.js").Session, games: UnfinishedGame[]}} props */
export function Unfinished({ session, games }) {
  if (!games.length) return null;
  /** @param {UnfinishedGame} each */
  function button({ game, players, played_at, command }) {
    const { Emblem, colours } = drawingOf(game);
    return html`<button key=${JSON.stringify(command)} style=${{ "--sky": colours[0], "--horizon": colours[1] }}
        onClick=${() => session.tap(command)}>
      <span class="emblem"><${Emblem} /></span>
      <span class="about">
        <b>${word("go_on_with", { game: words.games[game] })}</b>
        <span class="company">
          ${players.map((player, seat) => html` <span><${Avatar} player=${player} seat=${seat} />${player.name}</span>`)}
        </span>
        <small> ${new Date(played_at * 1000).toLocaleString(document.documentElement.lang, WHEN)}</small>
      </span>
    </button>`;
  }
  return html`<div class="unfinished">${games.slice(0, SHOWN).map(button)}</div>
    ${
      games.length > SHOWN &&
      html`<details>
        <summary>${word("older_games")}</summary>
        <div class="unfinished">${games.slice(SHOWN).map(button)}</div>
      </details>`
    }`;
}
