// What somebody wants, and needs a yes to. The page makes room by `--requests`.

import { useSize } from "../size.js";
import { html } from "../vendor/preact.js";
import { word } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Requests({ session, view }) {
  const { proposal, claims = [] } = view;
  const { upgrade } = session;
  const { is_due, question, progress } = upgrade.state;
  /** @param {boolean} yes */
  const consent = (yes) => session.ask("consent", { proposal: proposal?.id, yes });
  const box = useSize((_, { height }) =>
    document.body.style.setProperty("--requests", `${height}px`),
  );
  return html`<div class="requests" ref=${box}>${
    proposal &&
    html`<${Request} key=${proposal.id} text=${proposal.text} answer=${proposal.can_answer ? consent : null}
      withdraw=${proposal.can_withdraw ? () => consent(false) : null} />`
  }${claims.map(
    (name) => html`<${Request} key=${name} text=${word("claim", { name })}
      answer=${(/** @type {boolean} */ yes) => session.ask("approve", { name, yes })} />`,
  )}${
    is_due &&
    html`<${Request} text=${question} answer=${(/** @type {boolean} */ yes) => upgrade.answer(yes)} />`
  }${progress && html`<${Request} text=${progress} />`}</div>`;
}

/** @param {{text: string, answer: ((yes: boolean) => void) | null, withdraw?: (() => void) | null}} props */
function Request({ text, answer, withdraw }) {
  return html`<div class="request" role="group" aria-label=${text}>
    <p>${text}</p>
    ${
      answer &&
      html`<div class="row">
        <button class="go" onClick=${() => answer(true)}>${word("agree")}</button>
        <button onClick=${() => answer(false)}>${word("decline")}</button>
      </div>`
    }
    ${withdraw && html`<button onClick=${withdraw}>${word("withdraw")}</button>`}
  </div>`;
}
