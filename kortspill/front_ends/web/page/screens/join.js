// «Hvem er du?», asked once.

import { Avatar } from "../parts/art.js";
import { latestSeat, sitDown } from "../seats.js";
import { html, useEffect } from "../vendor/preact.js";
import { word, words } from "../words.js";

/** @param {{session: import("../session.js").Session, view: View, children?: unknown}} props */
export function Join({ session, view, children }) {
  useEffect(() => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (view.role === "join" && arrival?.type !== "back_forward")
      latestSeat().then((link) => link && location.replace(link));
  }, []);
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
  return html`<main class="lobby">
    ${children}
    <h1 id="anchor" tabindex="-1">${word("who_are_you")}</h1>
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
