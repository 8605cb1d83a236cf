// On a child's page, a tap on what is no button is answered too: it shows and says what to tap.

import { mayMove } from "./parts/effects.js";
import { controlOf } from "./taps.js";
import { word } from "./words.js";

/** What may be waiting for a tap, the most pressing first, with the key of the words for it. */
const AWAITED = [
  [".recital .talk", "tap_to_talk"],
  [".choice", "tap_a_picture"],
  [".moves button:is(.yes, .no)", "tap_yes_or_no"],
  [".hand .lit", "tap_a_card"],
  ["button.stock", "tap_by_the_hand"],
  [".games button", "tap_a_game"],
  [".moves .big", "tap_the_button"],
];
const GLOW = { filter: ["none", "drop-shadow(0 0 1rem #fff) brightness(1.15)", "none"] };
const HOP = { transform: ["none", "translateY(-1.2rem)", "none"] };

/** @param {import("./session.js").Session} session */
export function nudgeOnStrayTaps(session) {
  let isSpeaking = false;
  /** @param {MouseEvent} event */
  async function nudge(event) {
    const { narrator, view } = session;
    const isOnAlbum = event.target instanceof Element && event.target.closest(".album-cover");
    const isStray = !(controlOf(event) || isOnAlbum);
    if (!view || !session.isLocked || !isStray) return;
    session.play("pop");
    if (narrator.movesLeft || session.isEnding) return;
    const awaited = AWAITED.find(([selector]) => document.querySelector(selector));
    const controls = awaited ? [...document.querySelectorAll(awaited[0])] : [];
    for (const control of controls)
      control.animate({ ...GLOW, ...(mayMove() && HOP) }, { duration: 450, iterations: 2 });
    // Drumming fingers must not keep a sentence from being said to its end.
    if (isSpeaking || narrator.isTelling || !session.isAudible) return;
    const actor = view.players[view.board?.actor ?? -1];
    const name = awaited ? controls[0].textContent?.trim() : actor?.name;
    isSpeaking = true;
    await session.sayOwn(word(awaited?.[1] ?? (actor ? "wait_for" : "wait"), { name }));
    isSpeaking = false;
  }
  addEventListener("click", nudge);
}
