// «Hvem er du?», asked once.

import { Avatar } from "../parts/art.js";
import { ownSeats, sitDown, TO_CHOOSE } from "../seats.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word, words } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Join({ session, view }) {
  const [isStranger, setStranger] = useState(false);
  useEffect(() => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type === "back_forward" || location.hash === TO_CHOOSE) setStranger(true);
    else ownSeats().then(([own]) => (own ? location.replace(own.link) : setStranger(true)));
  }, []);
  if (!isStranger) return null;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function join(event) {
    event.preventDefault();
    sitDown(session, String(new FormData(event.target).get("name")));
  }
  if (session.claim?.isWaiting) {
    return html`<main class="lobby" key="waiting">
      <h1 id="anchor" tabindex="-1">${session.claim.name}</h1>
      <div class="panel waiting">
        <h2>${word("waiting")}</h2>
        <button onClick=${() => session.setClaim(null)}>${word("cancel")}</button>
      </div>
    </main>`;
  }
  const absent = (view.absent ?? []).map((person) => ({ ...person, level: null, child: false }));
  const people = [...view.players, ...absent];
  return html`<main class="lobby">
    <h1 id="anchor" tabindex="-1">${word("who_are_you")}</h1>
    <div class="people">
      ${people.map(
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
