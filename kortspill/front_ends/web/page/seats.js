// Sitting down, getting up, and finding the same seat again from this browser.

import { pageId, post, sleep } from "./connection.js";
import { memory } from "./memory.js";

const ASK_AGAIN_MS = 1000;
const LINKS_KEPT = 16;
/** On the join link: its user has come to choose, and is not sent on to a seat. */
export const TO_CHOOSE = "#hvem";

/** @param {string} key @returns {string[]} */
const listAt = (key) => JSON.parse(memory.getItem(key) ?? "[]");

/** Of the seats that this browser has had, the latest first, also those kept under a page's own key. */
function keptLinks() {
  const here = location.pathname;
  const links = [...listAt("seats"), memory.getItem(`seat ${here} `), ...listAt(`seats ${here}`)];
  return [...new Set(links)].filter(Boolean);
}

/** @param {string} link */
export function keepSeat(link) {
  memory.setItem(
    "seats",
    JSON.stringify([...new Set([link, ...listAt("seats")])].slice(0, LINKS_KEPT)),
  );
}

/**
 * Those that still hold at this table. Only the server knows what their people are called today.
 * @returns {Promise<{link: string, name: string}[]>}
 */
export async function ownSeats() {
  const links = keptLinks();
  return links.length
    ? (await post("own-seats", { links }).catch(() => ({ seats: [] }))).seats
    : [];
}

/** @param {string} name */
export async function ownSeat(name) {
  const seats = await ownSeats();
  return seats.find((seat) => seat.name.toLowerCase() === name.trim().toLowerCase())?.link;
}

/** Go to a seat's page, once the table allows it. @param {import("./session.js").Session} session @param {string} name */
export async function sitDown(session, name) {
  if (session.claim?.name === name) return;
  const claim = { name, isWaiting: false };
  session.setClaim(claim);
  let link = await ownSeat(name);
  while (!link && session.claim === claim) {
    const answer = await session.ask("sit", { name, page: pageId });
    link = answer?.link;
    if (!answer?.waiting || session.claim !== claim) break;
    if (!claim.isWaiting) session.setClaim(Object.assign(claim, { isWaiting: true }));
    await sleep(ASK_AGAIN_MS);
  }
  if (link) {
    keepSeat(link);
    if (session.view?.role === "table") memory.setItem(`table ${link}`, location.pathname);
  }
  if (session.claim !== claim) return;
  session.setClaim(null);
  if (link) location.assign(link);
}

/** Give this page's link back, and choose again. @param {import("./session.js").Session} session */
export async function leaveSeat(session) {
  const answer = await session.ask("leave");
  if (answer) location.replace(ownTable() ?? answer.link + TO_CHOOSE);
}

/** The table's link, for a seat that was taken on the table's own screen. */
export const ownTable = () => memory.getItem(`table ${location.pathname}`);
