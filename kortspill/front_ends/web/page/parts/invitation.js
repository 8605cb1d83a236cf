// The QR code that phones join by.

import { request } from "../connection.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Devices } from "./devices.js";

/** Wi-Fi may arrive, or the address change, at any time. */
const LOOK_AGAIN_MS = 3000;

/** @param {{session: import("../session.js").Session}} props */
export function Invite({ session }) {
  const [access, setAccess] = useState(/** @type {Access | null} */ (null));
  const [chosen, choose] = useState("");
  function look() {
    if (session.trouble || document.hidden) return;
    request("invitations")
      .then((response) => response.json())
      .then(setAccess, () => {});
  }
  useEffect(() => {
    look();
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [session.trouble]);
  if (!access) return null;
  const { lan, invitations } = access;
  const invitation = invitations.find((each) => each.origin === chosen) ?? invitations[0];
  return html`${
    invitation
      ? html`<${Code} invitation=${invitation} invitations=${invitations} choose=${choose} />`
      : html`<p class="invite panel none">${word(lan ? "no_network" : "needs_lan")}</p>`
  }
    <${Devices} session=${session} access=${access} origin=${invitation?.origin ?? location.origin} onOpen=${look} />`;
}

/** @param {{invitation: Invitation, invitations: Invitation[], choose: (origin: string) => void}} props */
function Code({ invitation, invitations, choose }) {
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
          ) => html`<button aria-pressed=${String(each === invitation)} onClick=${() => choose(each.origin)}>
            ${each.address}
          </button>`,
        )}
      </div>
    </details>
  </section>`;
}
