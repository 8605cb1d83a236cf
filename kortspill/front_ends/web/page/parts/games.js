// The games, as pictures to choose from.

import { drawingOf } from "../drawings.js";
import { html } from "../vendor/preact.js";
import { words } from "../words.js";

/**
 * With `chosen` they toggle, and the score sheet is one of them.
 * @param {{chosen?: string, choose: (game: string) => void}} props
 */
export function Games({ chosen, choose }) {
  const games = Object.entries(words.games).filter(
    ([game]) => chosen || game !== words.score_sheet,
  );
  return html`<div class="games">
    ${games.map(([game, name]) => {
      const { Emblem, colours } = drawingOf(game);
      return html`<button style=${{ "--sky": colours[0], "--horizon": colours[1] }}
          aria-pressed=${chosen && String(chosen === game)}
          onClick=${() => choose(game)}>
        <span class="emblem"><${Emblem} /></span>${name}
      </button>`;
    })}
  </div>`;
}
