// The games, as pictures to choose from.

import { drawingOf } from "../drawings.js";
import { html } from "../vendor/preact.js";
import { words } from "../words.js";

/**
 * Unless it `toggles`, a tap starts the game, and the `chosen` one only stands out.
 * @param {{session: import("../session.js").Session, games: Record<string, Command>, chosen: string | null, toggles?: boolean}} props
 */
export function Games({ session, games, chosen, toggles }) {
  return html`<div class="games">
    ${Object.entries(words.games).map(([game, name]) => {
      if (!games[game]) return null;
      const { Emblem, colours } = drawingOf(game);
      return html`<button class=${chosen === game ? "chosen" : null}
          style=${{ "--sky": colours[0], "--horizon": colours[1] }}
          aria-pressed=${toggles && String(chosen === game)}
          onClick=${() => session.tap(games[game])}>
        <span class="emblem"><${Emblem} /></span>${name}
      </button>`;
    })}
  </div>`;
}
