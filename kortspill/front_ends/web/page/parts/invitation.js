// The QR code that phones join by.

import { request } from "../connection.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word } from "../words.js";

/** @param {{session: import("../session.js").Session}} props */
export function Invite({ session }) {
  const [found, setFound] = useState(
    /** @type {{lan: boolean, invitations: Invitation[]} | null} */ (null),
  );
  const [chosen, choose] = useState(0);
  useEffect(() => {
    if (session.trouble) return;
    request("invitations").then(
      (response) => response.json().then(setFound),
      () => {},
    );
  }, [session.trouble]);
  if (!found) return null;
  const { lan, invitations } = found;
  const invitation = invitations[chosen] ?? invitations[0];
  if (!invitation)
    return html`<p class="invite panel none">${word(lan ? "no_network" : "needs_lan")}</p>`;
  const size = invitation.code.length;
  const squares = invitation.code.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<section class="invite panel" aria-labelledby="scan">
    <h2 id="scan">${word("scan")}</h2>
    <a href=${invitation.link} aria-label=${word("code")}>
      <svg viewBox="-2 -2 ${size + 4} ${size + 4}" aria-hidden="true"><path d=${squares.join("")} /></svg>
    </a>
    <details>
      <summary>${word("other_addresses")}</summary>
      <p>${word("same_network")}</p>
      <div class="options">
        ${invitations.map(
          (
            each,
            at,
          ) => html`<button aria-pressed=${String(each === invitation)} onClick=${() => choose(at)}>
            ${each.address}
          </button>`,
        )}
      </div>
    </details>
  </section>`;
}
