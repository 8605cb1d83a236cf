// Sitting down, and finding the same seat again from this browser.

import { isGone } from "./connection.js";

/** @param {string} name */
const slot = (name) => `seat ${location.pathname} ${name}`;

/** The link of a seat that was taken from this page, if it still holds. */
export async function ownSeat(name = "") {
  const link = localStorage.getItem(slot(name));
  return link && !(await isGone(link)) ? link : null;
}

/** Go to a seat's page. @param {import("./session.js").Session} session @param {string} name */
export async function sitDown(session, name) {
  const link = (await ownSeat(name)) ?? (await session.ask("sit", { name }))?.link;
  if (!link) return;
  for (const each of [name, ""]) localStorage.setItem(slot(each), link);
  if (session.view?.role === "table") sessionStorage.setItem("table", location.pathname);
  location.assign(link);
}

/** @param {string} name */
export const hasSatAs = (name) => localStorage.getItem(slot(name)) !== null;
