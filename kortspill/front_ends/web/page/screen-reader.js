// What a screen reader is told, and keeping the page's own voice out of its way.

import { memory } from "./memory.js";
import { html } from "./vendor/preact.js";

/** A modal dialog silences the page's, and so has one of its own. */
export const LiveRegion = () => html`<div class="unseen" role="status" aria-live="polite"></div>`;

/** @type {object | null} */
let latest = null;

/**
 * Each is read once, even if its words are the last one's; but not if the page's own voice says it.
 * @param {{text: string, isVoiced: boolean}} announcement
 */
export function announce(announcement) {
  if (announcement === latest) return;
  latest = announcement;
  for (const region of document.querySelectorAll("[aria-live]")) {
    const line = document.createElement("p");
    line.textContent = announcement.text;
    line.setAttribute("aria-hidden", String(announcement.isVoiced));
    region.replaceChildren(line);
  }
}

/**
 * A page cannot ask whether there is a screen reader. But one presses buttons without a finger or
 * a mouse, and a seat's sound is then off until it is turned on.
 * @param {import("./session.js").Session} session
 */
export function yieldToScreenReader(session) {
  let isTouched = false;
  addEventListener("pointerdown", (event) => (isTouched = !isSimulated(event)), true);
  addEventListener("click", ({ target, detail, isTrusted }) => {
    if (detail && !isTrusted) return; // From small-fingers.js.
    // Enter in a text field clicks the form's button, and a television's remote has only keys.
    const isButton = target instanceof Element && target.closest("button:not(form *)");
    if (
      isButton &&
      !isTouched &&
      /seat|join/.test(session.view?.role ?? "") &&
      !memory.getItem("sound seat")
    ) {
      memory.setItem("sound seat", "off");
      session.soundHasChanged();
    }
    isTouched = false;
  });
}

/** VoiceOver's press has no size, and TalkBack's is a mouse without pressure. @param {PointerEvent} event */
const isSimulated = ({ width, pressure, pointerType }) =>
  /Android/.test(navigator.userAgent) ? pointerType === "mouse" && pressure === 0 : width < 1;
