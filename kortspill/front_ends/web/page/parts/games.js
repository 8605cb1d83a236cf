// The games, as pictures to choose from.

import { drawingOf } from "../drawings.js";
import { html } from "../vendor/preact.js";
import { words } from "../words.js";

/** With `chosen` they toggle. @param {{chosen?: string, choose: (game: string) => void}} props */
export function Games({ chosen, choose }) {
  return html`<div class="games">
    ${Object.entries(words.games).map(([game, name]) => {
      const { Emblem, colours } = drawingOf(game);
      return html`<button style=${{ "--sky": colours[0], "--horizon": colours[1] }}
          aria-pressed=${chosen && String(chosen === game)}
          onClick=${() => choose(game)}>
        <span class="emblem"><${Emblem} /></span>${name}
      </button>`;
    })}
  </div>`;
}
