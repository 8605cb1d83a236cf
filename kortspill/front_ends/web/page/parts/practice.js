// The sign that the deal is a lesson's, and the way out of it.

import { html } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon } from "./art.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Practice({ session, view }) {
  const leave = () => session.tap({ intent: "end_lesson" });
  return html`<p class="practice">
    <${Icon} name="lesson" /><span>${word("practice")}</span>
    ${
      view.role !== "television" &&
      html`<button class="round for-adults" aria-label=${word("end_lesson")} title=${word("end_lesson")} onClick=${leave}>
        <${Icon} name="skip" />
      </button>`
    }
  </p>`;
}
