// While moves are being told, a tap or a key hurries the telling on to its question.

import { controlOf, lookAfresh, SETTLE_MS } from "./taps.js";

/** @param {import("./narrator.js").Narrator} narrator */
export function hurryOnTaps(narrator) {
  /** @param {PointerEvent} event */
  function press(event) {
    const { telling, movesLeft } = narrator;
    if (!telling || !movesLeft) return;
    // It is the second half of the double tap that made the move.
    if (performance.now() - telling.beganAt < SETTLE_MS) return;
    const control = controlOf(event);
    if (control && !control.closest(".hand")) return;
    narrator.hurry();
    // Whoever drums on the hand must not play a card on a table that they have not seen.
    if (!control) lookAfresh();
  }
  addEventListener("pointerdown", press, true);
  addEventListener("keydown", () => narrator.hurry(), true);
  // A screen reader clicks without pressing, and has been told it all already.
  addEventListener("click", (event) => event.detail || narrator.hurry(), true);
}
