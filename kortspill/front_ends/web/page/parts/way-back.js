// On the table's page: the picture of each child who has played on this device, which leads back.

import { ownSeats } from "../seats.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Avatar } from "./art.js";

/** @param {{view: View}} props */
export function WayBack({ view }) {
  const [own, setOwn] = useState(/** @type {{link: string, name: string}[]} */ ([]));
  const children = view.players.filter((player) => player.child && player.taken);
  useEffect(() => {
    if (children.length) ownSeats().then(setOwn);
  }, [children.map((child) => child.name).join()]);
  const links = children.flatMap((child) => {
    const link = own.find(({ name }) => name === child.name)?.link;
    if (!link) return [];
    return html`<a class="button" href=${link} aria-label=${word("back_to_cards", { name: child.name })}>
      <${Avatar} player=${child} seat=${view.players.indexOf(child)} />
    </a>`;
  });
  return links.length > 0 && html`<nav class="way-back">${links}</nav>`;
}
