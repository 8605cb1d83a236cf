// All that the pages say comes from the server, which has it from the language's files.

/**
 * @type {{
 *   labels: Record<string, string>, games: Record<string, string>, cards: Record<string, string>,
 *   ranks: Record<string, string>, suits: Record<string, string>,
 *   rank_names: Record<string, string>, unnamed: string, drawn: string[], talk_s: number,
 *   deck: string, decks: Record<string, object>,
 * }}
 */
export const words = await (await fetch("/page/words.json")).json();

/** From now on, name and draw the cards as that deck has them. */
export function chooseDeck(deck = "usual") {
  Object.assign(words, words.decks[deck], { deck });
}
chooseDeck();

/** @param {string} key @param {Record<string, unknown>} facts */
export function word(key, facts = {}) {
  return words.labels[key].replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}
