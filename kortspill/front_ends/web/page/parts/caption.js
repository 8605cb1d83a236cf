// What has been said: the latest lines of the play, or an answer from its first word.

import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon } from "./art.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Caption({ session, view }) {
  const { lines, kept, earlier, hasAnswer } = session.narrator;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (box.current) scrollToLatest(box.current, hasAnswer);
  }, [lines, kept]);
  const isLocked = session.wantsSound && !session.voice.isUnlocked;
  const shownBefore = view.role !== "seat" || !lines.length ? earlier : [];
  return html`<div class="caption ${hasAnswer ? "has-answer" : ""}">
    <button class="round ${isLocked && "calling"}" onClick=${() => session.toggleSound()}
        aria-label=${word(session.isAudible ? "stop_sound" : "start_sound")}>
      <${Icon} name=${session.wantsSound ? "sound" : "silent"} />
    </button>
    <section ref=${box} aria-label=${word("said")} tabindex="0">
      ${shownBefore.map((line) => html`<p class="earlier">${line.shown}</p>`)}
      ${[...kept, ...lines].map((line) => html`<p class=${line.is_private && "private"}>${line.shown}</p>`)}
    </section>
  </div>`;
}

/**
 * To as many whole lines as fit, so that it never begins in mid-sentence; and never past an answer.
 * @param {HTMLElement} box
 * @param {boolean} hasAnswer
 */
function scrollToLatest(box, hasAnswer) {
  box.style.setProperty("--slack", "0px");
  const overflow = box.scrollHeight - box.clientHeight;
  if (overflow <= 1) return;
  const lines = [...box.querySelectorAll("p")];
  const first = lines.find(
    (line) => line.offsetTop >= overflow - 1 || (hasAnswer && !line.matches(".earlier")),
  );
  const top = (first ?? lines[lines.length - 1]).offsetTop;
  box.style.setProperty("--slack", `${Math.max(0, top - overflow)}px`);
  box.scrollTo(0, top);
}
