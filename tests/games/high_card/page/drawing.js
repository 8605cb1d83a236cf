// Høyeste kort: an ace to beat, on a felt of its own.

import { Card } from "/page/parts/art.js";
import { html } from "/page/vendor/preact.js";

/** @type {Partial<Drawing>} */
export default {
  Middle: () => html`<div class="felt high-card"><${Card} code="♠A" /></div>`,
  flights: (event) => (event.type === "show" ? [{ from: event.player, to: "middle" }] : []),
};
