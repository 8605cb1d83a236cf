// Telling the referee a result by tapping: who, with which card, how many.

import { html, useEffect, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { Avatar, Card } from "./art.js";
import { Asking, NumberPad } from "./pad.js";

/** @typedef {{session: import("../session.js").Session, view: View}} Props */

/** @param {Props} props */
export function Reports({ session, view }) {
  // With the version that it was opened at, so that two people who tell the same are noted once.
  const [open, setOpen] = useState(/** @type {{form: Form, version: number} | null} */ (null));
  useEffect(() => setOpen(null), [view.began_at]);
  if (!view.forms.length) return null;
  return html`<div class="reports">
    ${view.forms.map(
      (form) =>
        html`<button key=${form.say} class=${form.blanks.length ? "go" : null}
          onClick=${() => setOpen({ form, version: view.version })}>${form.say}</button>`,
    )}
    ${open && html`<${Filling} session=${session} view=${view} ...${open} onClose=${() => setOpen(null)} />`}
  </div>`;
}

/** @param {Props & {form: Form, version: number, onClose: () => void}} props */
function Filling({ session, view, form, version, onClose }) {
  const [values, setValues] = useState(/** @type {(string | number)[]} */ ([]));
  /** @param {(string | number)[]} given */
  function give(...given) {
    const all = [...values, ...given];
    if (all.length < form.blanks.length) return setValues(all);
    session.ask("report", { command: form.command, values: all, version });
    onClose();
  }
  const blank = form.blanks[values.length];
  const title = blank
    ? [...values, blank.question].join(": ")
    : word("is_it_so", { say: form.say });
  return html`<${Asking} title=${title} onClose=${onClose}>
    ${
      blank
        ? html`<${Options} view=${view} blank=${blank} give=${give} />`
        : html`<button class="big yes" onClick=${() => give()}>${word("it_is")}</button>`
    }
  <//>`;
}

/** @param {{view: View, blank: Blank, give: (value: string | number) => void}} props */
function Options({ view, blank, give }) {
  if (blank.slot === "count")
    return html`<${NumberPad} least=${blank.least} most=${blank.most} onNumber=${give} />`;
  if (blank.slot === "rank") {
    return html`<div class="rank-cards">
      ${blank.options.map(
        (rank) =>
          html`<button aria-label=${words.rank_names[rank]} onClick=${() => give(rank)}><${Card} code=${rank} /></button>`,
      )}
    </div>`;
  }
  return html`<div class="people">
    ${view.players.map(
      (player, seat) =>
        blank.options.includes(player.name) &&
        html`<button onClick=${() => give(player.name)}><${Avatar} player=${player} seat=${seat} />${player.name}</button>`,
    )}
  </div>`;
}
