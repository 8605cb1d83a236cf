// What has been said: the latest lines of the play, or an answer from its first word.

import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon } from "./art.js";
import { Remark } from "./faces.js";

/** In pixels: on a lower table, its cards cannot be read. */
const LEAST_TABLE = 104;

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Caption({ session, view }) {
  const { lines, kept, earlier, hasAnswer } = session.narrator;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!box.current) return;
    makeRoom(box.current, hasAnswer && view.role === "seat");
    scrollToLatest(box.current, hasAnswer);
  }, [lines, kept]);
  const isLocked = session.wantsSound && !session.voice.isUnlocked;
  const shownBefore = view.role !== "seat" || !lines.length ? earlier : [];
  return html`<div class="caption">
    <button class="round ${isLocked && "calling"} ${session.isAudible && "for-adults"}" onClick=${() => session.toggleSound()}
        aria-label=${word(session.isAudible ? "stop_sound" : "start_sound")}>
      <${Icon} name=${session.wantsSound ? "sound" : "silent"} />
    </button>
    <section ref=${box} aria-label=${word("said")} tabindex="0">
      ${shownBefore.map((line) => html`<p class="earlier">${line.shown}</p>`)}
      ${[...kept, ...lines].map((line) => (line.mood ? html`<${Remark} ...${line} />` : html`<p class=${line.is_private && "private"}>${line.shown}</p>`))}
    </section>
  </div>`;
}

/**
 * An answer gets the room that the table can spare, so the hand stays where it is.
 * @param {HTMLElement} box
 * @param {boolean} mayGrow
 */
function makeRoom(box, mayGrow) {
  box.style.setProperty("--slack", "0px");
  box.style.setProperty("--more", "0px");
  const middle = mayGrow && document.querySelector(".middle");
  if (!middle) return;
  const [wanted, spare] = [box.scrollHeight - box.clientHeight, middle.clientHeight - LEAST_TABLE];
  box.style.setProperty("--more", `${Math.max(0, Math.min(wanted, spare))}px`);
}

/**
 * To as many whole lines as fit, so that it never begins in mid-sentence; and never past an answer.
 * @param {HTMLElement} box
 * @param {boolean} hasAnswer
 */
function scrollToLatest(box, hasAnswer) {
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
