// «Hvem er du?», asked once.

import { Avatar } from "../parts/art.js";
import { ownSeat, sitDown } from "../seats.js";
import { html, useEffect } from "../vendor/preact.js";
import { word, words } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View, children?: unknown}} props */
export function Join({ session, view, children }) {
  useEffect(() => {
    if (view.role === "join") ownSeat().then((link) => link && location.replace(link));
  }, []);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function join(event) {
    event.preventDefault();
    sitDown(session, String(new FormData(event.target).get("name")));
  }
  return html`<main class="lobby">
    ${children}
    <h1>${word("who_are_you")}</h1>
    <div class="people">
      ${view.players.map(
        (player, seat) =>
          !player.level &&
          html`<button class=${player.taken && "taken"} onClick=${() => sitDown(session, player.name)}>
            <${Avatar} player=${player} seat=${seat} />
            ${player.name === words.unnamed ? word("me") : player.name}
            ${player.taken && html`<small>${word("taken")}</small>`}
          </button>`,
      )}
    </div>
    <form class="panel" onSubmit=${join}>
      <h2>${word("new_name")}</h2>
      <div class="row">
        <input name="name" aria-label=${word("your_name")} placeholder=${word("your_name")}
          required maxlength="30" autocomplete="given-name" />
        <button class="go">${word("join")}</button>
      </div>
    </form>
  </main>`;
}
