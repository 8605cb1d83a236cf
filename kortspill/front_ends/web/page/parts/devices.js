// «Telefoner og TV», on the table's page: who has a link, and giving or revoking one.

import { post, Refusal } from "../connection.js";
import { html, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Menu } from "./tools.js";

/** @typedef {{session: import("../session.js").Session, access: Access, origin: string}} Props */

/** @param {Props & {onOpen: () => void}} props */
export function Devices({ session, access, origin, onOpen }) {
  const [isOpen, setOpen] = useState(false);
  function open() {
    onOpen();
    setOpen(true);
  }
  return html`<button class="devices" onClick=${open}>${word("devices")}</button>
    ${
      isOpen &&
      html`<${Menu} title=${word("devices")} onClose=${() => setOpen(false)}>
        <${PairingForm} origin=${origin} onPaired=${() => setOpen(false)} />
        ${access.has_television && html`<button onClick=${() => session.ask("unpair")}>${word("unpair")}</button>`}
        ${access.phones.map(
          (name) =>
            html`<button key=${name} onClick=${() => session.ask("free", { name })}>${word("new_phone_for", { name })}</button>`,
        )}
        <button onClick=${() => session.tap({ intent: "new_links" })}>${word("new_links")}</button>
      <//>`
    }`;
}

/** @param {{origin: string, onPaired: () => void}} props */
function PairingForm({ origin, onPaired }) {
  const [refusal, setRefusal] = useState("");
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    setRefusal("");
    post("pair", { code: new FormData(event.target).get("code") }).then(onPaired, (fault) => {
      if (!(fault instanceof Refusal)) throw fault;
      setRefusal(fault.message);
    });
  }
  // Any other tap closes the menu.
  return html`<form class="pairing-form" onSubmit=${submit} onClick=${(/** @type {Event} */ event) => event.stopPropagation()}>
    <p>${word("open_on_television")} <b translate="no">${origin.replace("http://", "")}</b></p>
    <div class="row">
      <input name="code" aria-label=${word("television_code")} placeholder=${word("television_code")}
        required inputmode="numeric" maxlength="8" autocomplete="off" />
      <button class="go">${word("pair")}</button>
    </div>
    ${refusal && html`<p role="alert">${refusal}</p>`}
  </form>`;
}
