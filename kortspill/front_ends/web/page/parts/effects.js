// The sound and the burst that go with the event that is being told. Events are public, so neither
// can tell of a hidden card.

import { drawingOf } from "../drawings.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { Icon } from "./art.js";

const PIECES = 12;

export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Place} place */
export function centreOf(place) {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** It plays once, so give each step's a key. @param {{session: import("../session.js").Session, view: View}} props */
export function Effects({ session, view }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const { event, flights } = session.narrator;
  const { sound, burst, at = "middle" } = useRef(effectOf(event, flights, view)).current;
  useLayoutEffect(() => {
    if (sound && isHeardHere(view)) session.play(sound);
    const centre = burst && centreOf(at);
    if (centre)
      element.current?.style.setProperty("inset", `${centre.y}px auto auto ${centre.x}px`);
  }, []);
  if (!burst || !(view.has_sounds || view.players.some((player) => player.child))) return null;
  const piece = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    html`<i style=${{ "--at": at / (PIECES - 1), "--far": 1 - (at % 3) / 4 }}>
      <${Icon} ...${burst} kind="picture" />
    </i>`;
  return html`<div ref=${element} class="burst of-${burst.name}" aria-hidden="true">
    ${Array.from({ length: PIECES }, piece)}
  </div>`;
}

/** @param {GameEvent | null} event @param {Flight[]} flights @param {View} view @returns {Effect} */
function effectOf(event, flights, view) {
  if (!event) return {};
  if (event.type === "deal") return { sound: "shuffle" };
  if (event.type === "over") {
    /** @param {number} seat */
    const isOurs = (seat) => (view.me === null ? !view.players[seat].level : seat === view.me);
    return { sound: event.winners.some(isOurs) ? "fanfare" : "ending" };
  }
  return drawingOf(view.game).effect(event) ?? (flights.length ? { sound: "card" } : {});
}

/** A child's own page plays them, and else the shared screen or the only person's. @param {View} view */
function isHeardHere({ players, me }) {
  if (me === null) return !players.some((player) => player.child && player.taken);
  return players[me].child || players.filter((player) => !player.level).length === 1;
}
