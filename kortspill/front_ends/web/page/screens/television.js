// A television: the table to look at and listen to. At the bare address it first shows a code.

import { isGone, sleep } from "../connection.js";
import { drawingOf } from "../drawings.js";
import { memory } from "../memory.js";
import { Avatar } from "../parts/art.js";
import { Caption } from "../parts/caption.js";
import { Stage } from "../parts/stage.js";
import { Standing } from "../parts/standing.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";

const ASK_AGAIN_MS = 1000;
const OWN_LINK = "television";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Television(props) {
  const { view } = props;
  useEffect(() => {
    // All can read this address bar, and a bookmark of the bare address outlives the link.
    if (memory.getItem(OWN_LINK) === location.pathname) history.replaceState(null, "", "/");
  }, []);
  if (!view.game) {
    return html`<main class="lobby television">
      <h1 id="anchor" tabindex="-1">${word("no_game_yet")}</h1>
      <ul class="people">
        ${view.players.map(
          (player, seat) =>
            html`<li><${Avatar} player=${player} seat=${seat} />${player.name}</li>`,
        )}
      </ul>
      <${Caption} ...${props} />
    </main>`;
  }
  const { Emblem } = drawingOf(view.game);
  return html`<main class="table television">
    <header>
      <span class="emblem"><${Emblem} /></span>
      <h1 id="anchor" tabindex="-1">${view.title ?? words.games[view.game]}</h1>
      <${Standing} ...${props} />
    </header>
    <${Stage} ...${props} />
    <div class="side"><${Caption} ...${props} /></div>
  </main>`;
}

/** The bare address. */
export function Pairing() {
  const [code, setCode] = useState("");
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    pair(setCode, setTrouble).then((link) => location.replace(link));
  }, []);
  if (!(code || trouble)) return null;
  return html`<main class="lobby pairing" aria-live="polite">
    <h1>${word("pairing")}</h1>
    ${
      trouble
        ? html`<p class="panel">${trouble}</p>`
        : html`<p class="panel code" translate="no" key=${code}>${code}</p><p>${word("how_to_pair")}</p>`
    }
    <p><small>${word("pairing_is_not_joining")}</small></p>
  </main>`;
}

/**
 * This screen's link: the one that it has, or else a new one when the table has approved its code.
 * @param {(code: string) => void} showCode @param {(trouble: string) => void} showTrouble
 * @returns {Promise<string>}
 */
async function pair(showCode, showTrouble) {
  const kept = memory.getItem(OWN_LINK);
  if (kept && !(await isGone(kept))) return kept;
  for (let secret = null; ; await sleep(ASK_AGAIN_MS)) {
    const body = JSON.stringify({ secret });
    try {
      const response = await fetch("/pair", { method: "POST", body });
      showTrouble(response.ok ? "" : await response.text());
      if (!response.ok) continue;
      /** @type {{code: string, secret: string, link: string | null}} */
      const answer = await response.json();
      if (answer.link) {
        memory.setItem(OWN_LINK, answer.link);
        return answer.link;
      }
      secret = answer.secret;
      showCode(answer.code);
    } catch {
      showTrouble(word("offline"));
    }
  }
}
