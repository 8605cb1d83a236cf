// Sitting down, and finding the same seat again from this browser.

import { isGone } from "./connection.js";
import { memory } from "./memory.js";

/** @param {string} name */
const slot = (name) => `seat ${location.pathname} ${name}`;

/** The link of a seat that was taken from this page, if it still holds. */
export async function ownSeat(name = "") {
  const link = memory.getItem(slot(name));
  return link && !(await isGone(link)) ? link : null;
}

/** Go to a seat's page. @param {import("./session.js").Session} session @param {string} name */
export async function sitDown(session, name) {
  const link = (await ownSeat(name)) ?? (await session.ask("sit", { name }))?.link;
  if (!link) return;
  for (const each of [name, ""]) memory.setItem(slot(each), link);
  if (session.view?.role === "table") memory.setItem(`table ${link}`, location.pathname);
  location.assign(link);
}

/** @param {string} name */
export const hasSatAs = (name) => memory.getItem(slot(name)) !== null;

/** The table's link, for a seat that was taken on the table's own screen. */
export const ownTable = () => memory.getItem(`table ${location.pathname}`);
