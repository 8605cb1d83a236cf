// Sitting down, and finding the same seat again from this browser.

import { isGone, nameAt, pageId, sleep } from "./connection.js";
import { memory } from "./memory.js";

const ASK_AGAIN_MS = 1000;
const LINKS_KEPT = 8;
const LATEST = `seat ${location.pathname} `;
const ALL = `seats ${location.pathname}`;

/** Of the seats that were taken from this page, the latest first. @returns {string[]} */
function ownLinks() {
  const links = [memory.getItem(LATEST), ...JSON.parse(memory.getItem(ALL) ?? "[]")];
  return [...new Set(links)].filter(Boolean);
}

/** The link of the latest, if it still holds. */
export async function latestSeat() {
  const [link] = ownLinks();
  return link && !(await isGone(link)) ? link : null;
}

/** A link belongs to a person, so only the server knows their name today. @param {string} name */
export async function ownSeat(name) {
  for (const link of ownLinks())
    if ((await nameAt(link))?.toLowerCase() === name.trim().toLowerCase()) return link;
  return null;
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
    memory.setItem(ALL, JSON.stringify([...new Set([link, ...ownLinks()])].slice(0, LINKS_KEPT)));
    memory.setItem(LATEST, link);
    if (session.view?.role === "table") memory.setItem(`table ${link}`, location.pathname);
  }
  if (session.claim !== claim) return;
  session.setClaim(null);
  if (link) location.assign(link);
}

/** The table's link, for a seat that was taken on the table's own screen. */
export const ownTable = () => memory.getItem(`table ${location.pathname}`);
