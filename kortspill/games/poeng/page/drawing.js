// The score sheet for any game: a pad and a pencil. The sheet itself is every game's.

import { Icon } from "/page/parts/art.js";
import { html } from "/page/vendor/preact.js";

const sheet = new URL("art.svg", import.meta.url).href;

/** @type {Partial<Drawing>} */
export default {
  colours: ["#f1ecff", "#cfc3f5"],
  Emblem: () => html`<${Icon} sheet=${sheet} name="pad" kind="picture" />`,
};
