// The talk button. A recording ends with its gesture, and is discarded if that is broken off.

import { record } from "../microphone.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { Icon } from "./art.js";

/** A longer press is held to talk; a shorter one toggles. */
const HELD_MS = 500;

/** @param {{session: import("../session.js").Session, view: View}} props */
export function TalkButton({ session, view }) {
  const [isListening, setListening] = useState(false);
  const talking = useRef(
    /** @type {{since: number, stop: (isMeant: boolean) => void} | null} */ (null),
  );
  /** From a press until its release, and until its click. */
  const isDown = useRef(false);
  const isPressed = useRef(false);

  async function start() {
    const stopped = new Promise((stop) => {
      talking.current = { since: performance.now(), stop };
      setTimeout(stop, words.talk_s * 1000, true);
    });
    session.cancelSpeech();
    const finish = await record(words.talk_s).catch(() => session.show(word("no_microphone")));
    if (!finish) {
      talking.current = null;
      return;
    }
    setListening(true);
    session.ask("listen");
    const isMeant = await stopped;
    setListening(false);
    talking.current = null;
    const sound = await finish();
    // Even no sound tells the room's microphone that it may listen again.
    await session.talk(isMeant ? sound : new Int16Array(), view.version);
  }

  const toggle = () => (talking.current ? talking.current.stop(true) : start());
  function discard() {
    isDown.current = false;
    talking.current?.stop(false);
  }
  useLayoutEffect(() => {
    addEventListener("blur", discard);
    document.addEventListener("visibilitychange", discard);
    return () => {
      removeEventListener("blur", discard);
      document.removeEventListener("visibilitychange", discard);
      discard();
    };
  }, []);

  /** @param {PointerEvent & {currentTarget: Element}} event */
  function press(event) {
    if (event.button) return;
    isDown.current = isPressed.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    toggle();
  }
  function release() {
    if (!isDown.current) return;
    isDown.current = false;
    if (talking.current && performance.now() - talking.current.since > HELD_MS) toggle();
  }
  /** A keyboard or a screen reader clicks without pressing. */
  function click() {
    if (!isPressed.current) toggle();
    forgetPress();
  }
  function forgetPress() {
    isPressed.current = false;
  }
  return html`<button class="round talk" aria-label=${word("talk")} title=${word("talk")}
      aria-pressed=${String(isListening)} onPointerDown=${press} onPointerUp=${release} onClick=${click}
      onPointerCancel=${discard} onlostpointercapture=${() => isDown.current && discard()} onBlur=${discard}
      onKeyDown=${forgetPress} onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    <${Icon} name="talk" />
  </button>`;
}
