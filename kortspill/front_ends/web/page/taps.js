// A control that has just appeared, moved, changed its meaning or been uncovered takes no tap yet.
//
// It is `data-settling` for that long, which turns off its pointer events. So a keyboard and a
// screen reader are not held back, and a script that looks before it clicks will wait.

/** Longer than the gap in a double tap, and shorter than it takes to see a control and aim at it. */
export const SETTLE_MS = 400;
const CONTROLS = "button, a, summary";
const FOLDED = "details:not([open]) > :not(summary)";

/**
 * While it settles, `steady` is the part of its box that it also had before: a card that
 * shifts a little still takes the tap that was aimed at it.
 * @typedef {{meaning: string | null, box: DOMRect, steady: DOMRect, timer: number}} Seen
 * @type {Map<HTMLElement, Seen>}
 */
const controls = new Map();
const NOWHERE = new DOMRect();
/** The tap that is under way began too soon. */
let isTooSoon = false;

export function guardTaps() {
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "style", "open", "aria-label", "data-meaning"],
  });
  // A phone's keyboard moves the whole page as it comes and goes.
  visualViewport?.addEventListener("resize", lookAfresh);
  document.addEventListener("visibilitychange", lookAfresh);
  addEventListener("scroll", followScroll, true);
  addEventListener("pointerdown", press, true);
  addEventListener("click", click, true);
}

function look() {
  const shown = measure();
  const vacated = [...controls].flatMap(([control, { box }]) => (shown.has(control) ? [] : [box]));
  for (const [control, { timer }] of controls) {
    if (shown.has(control)) continue;
    clearTimeout(timer);
    control.removeAttribute("data-settling");
    controls.delete(control);
  }
  for (const [control, box] of shown) {
    const meaning = meaningOf(control);
    const seen = controls.get(control) ?? { meaning, box: NOWHERE, steady: NOWHERE, timer: 0 };
    const hasMoved = !isSame(seen.box, box);
    const isUncovered = vacated.some((each) => overlap(each, seen.box).width);
    const isAnother = seen.meaning !== meaning;
    controls.set(control, Object.assign(seen, { meaning, box }));
    if (isAnother || isUncovered) settle(control, NOWHERE);
    else if (hasMoved) settle(control, overlap(seen.steady, box));
  }
}

export function lookAfresh() {
  look();
  for (const control of controls.keys()) settle(control, NOWHERE);
}

/** The controls that can be reached. A menu is one itself, since a tap anywhere closes it. */
function measure() {
  const menu = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open]"));
  const shown = new Map(menu ? [[menu, new DOMRect(0, 0, innerWidth, innerHeight)]] : []);
  for (const control of (menu ?? document).querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (box.width && !control.closest(FOLDED)) shown.set(/** @type {HTMLElement} */ (control), box);
  }
  return shown;
}

/** What it shows, unless `data-meaning` says more. @param {HTMLElement} control */
const meaningOf = (control) =>
  control.dataset.meaning ?? (control.textContent || control.getAttribute("aria-label"));

/** Whoever scrolls sees where things go. */
function followScroll() {
  for (const [control, box] of measure()) {
    const seen = controls.get(control);
    if (!seen) continue;
    const { x, y, width, height } = seen.steady;
    seen.steady = new DOMRect(x + box.x - seen.box.x, y + box.y - seen.box.y, width, height);
    seen.box = box;
  }
}

/** @param {HTMLElement} control @param {DOMRect} steady */
function settle(control, steady) {
  const seen = controls.get(control);
  if (!seen) return;
  const { x, y, width, height } = seen.box;
  seen.steady = steady;
  control.toggleAttribute("data-settling", !holds(steady, x + width / 2, y + height / 2));
  clearTimeout(seen.timer);
  seen.timer = setTimeout(() => {
    seen.steady = seen.box;
    control.removeAttribute("data-settling");
  }, SETTLE_MS);
}

/** It goes by the spot, since a browser hands a touch on to a control nearby. @param {PointerEvent} event */
function press(event) {
  const { clientX: x, clientY: y } = event;
  const target = controlOf(event);
  const under = [...controls].filter(([, { box }]) => holds(box, x, y));
  const onTop = under.filter(([control]) => control === target);
  const early = (onTop.length ? onTop : under).filter(([, { steady }]) => !holds(steady, x, y));
  // Only a screen reader can press what has no pointer events.
  isTooSoon = early.length > 0 && !target?.hasAttribute("data-settling");
  if (!isTooSoon) return;
  event.stopPropagation();
  // So drumming on one spot is one tap, however long it lasts.
  for (const [control, { steady }] of early) settle(control, steady);
}

/** @param {MouseEvent} event */
function click(event) {
  if (!event.detail) return; // By a key.
  const target = controlOf(event);
  if (isTooSoon) {
    event.preventDefault();
    event.stopPropagation();
  } else if (target && !target.hasAttribute("data-repeats")) {
    // Its next tap would mean something else, such as undoing one more move. A digit's does not.
    settle(target, NOWHERE);
  }
  isTooSoon = false;
}

/** @param {Event} event @returns {HTMLElement | null} */
export const controlOf = ({ target }) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/** @param {DOMRect} box @param {number} x @param {number} y */
const holds = (box, x, y) => x >= box.left && x < box.right && y >= box.top && y < box.bottom;

/** @param {DOMRect} a @param {DOMRect} b */
const isSame = (a, b) => a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [width, height] = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
  return width > 0 && height > 0 ? new DOMRect(x, y, width, height) : NOWHERE;
}
