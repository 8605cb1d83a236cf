// A child's tap is slow, slides a little, and comes while another finger rests on the screen.
// A browser makes no click of any of those, so on a child's page this does.

/** A finger that stays longer was only resting. */
const SLOWEST_MS = 1500;
/** There a finger that slides is scrolling. */
const SCROLLED = ".has-more, .lobby, .album-page, dialog";

/** @param {import("./session.js").Session} session */
export function takeClumsyTaps(session) {
  /** By finger. @type {Map<number, {button: Element, since: number}>} */
  const presses = new Map();
  /** @param {TouchEvent} event */
  function press(event) {
    for (const { identifier, target } of event.changedTouches) {
      const button = target instanceof Element && target.closest("button");
      presses.delete(identifier);
      if (!(session.isLocked && button && event.cancelable) || button.closest(SCROLLED)) continue;
      event.preventDefault();
      presses.set(identifier, { button, since: event.timeStamp });
    }
  }
  /** @param {TouchEvent} event */
  function lift({ changedTouches: [{ identifier, clientX, clientY }], timeStamp }) {
    const { button, since = 0 } = presses.get(identifier) ?? {};
    const isStillOn = button?.contains(document.elementFromPoint(clientX, clientY));
    if (isStillOn && timeStamp - since < SLOWEST_MS)
      button?.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
      );
  }
  addEventListener("touchstart", press, { passive: false });
  addEventListener("touchend", lift);
  addEventListener("contextmenu", (event) => session.isLocked && event.preventDefault());
}
