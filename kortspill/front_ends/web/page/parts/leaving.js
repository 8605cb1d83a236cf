// Leaving a seat from its own page: for a while, or because it is somebody else's.

import { leaveSeat } from "../seats.js";
import { html } from "../vendor/preact.js";
import { word } from "../words.js";
import { Menu } from "./tools.js";

/** @param {{session: import("../session.js").Session, view: View, onClose: () => void}} props */
export function Leaving({ session, view, onClose }) {
  const isPresent = view.me !== null && !view.players[view.me].away;
  return html`<${Menu} title=${word("leave")} onClose=${onClose}>
    ${isPresent && html`<button onClick=${() => session.tap({ intent: "leave" })}>${word("go_away")}</button>`}
    <button onClick=${() => leaveSeat(session)}>${word("not_me", { name: view.name })}</button>
  <//>`;
}
