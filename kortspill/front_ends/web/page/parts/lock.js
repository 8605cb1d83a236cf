// The padlock on a child's page. What is `.for-adults` is out of a finger's reach until it has been
// held. Keys and screen readers reach it all the same.

import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon } from "./art.js";

/** Longer than a child's slowest tap. */
const HOLD_MS = 2000;

/** @param {{session: import("../session.js").Session}} props */
export function Lock({ session }) {
  const [isHeld, setHeld] = useState(false);
  const timer = useRef(0);
  function press() {
    release();
    if (!session.isLocked) return session.setLocked(true);
    session.show(word("hold_to_unlock"));
    setHeld(true);
    timer.current = setTimeout(() => {
      release();
      session.show("");
      session.setLocked(false);
    }, HOLD_MS);
  }
  function release() {
    clearTimeout(timer.current);
    setHeld(false);
  }
  useLayoutEffect(() => {
    /** Whoever plays on has the tablet back. @param {Event} event */
    function lockAgain({ target }) {
      const isPlay =
        target instanceof Element && target.closest(".stage, .tray, .moves, .games, .playmates");
      if (isPlay && !session.isLocked) session.setLocked(true);
    }
    addEventListener("click", lockAgain);
    return () => {
      removeEventListener("click", lockAgain);
      release();
    };
  }, []);
  return html`<button class="round lock ${isHeld ? "held" : ""}" aria-hidden="true" tabindex="-1"
      title=${word("hold_to_unlock")} style=${{ "--hold": `${HOLD_MS}ms` }}
      onPointerDown=${press} onPointerUp=${release} onPointerLeave=${release} onPointerCancel=${release}>
    <${Icon} name=${session.isLocked ? "locked" : "unlocked"} />
  </button>`;
}
