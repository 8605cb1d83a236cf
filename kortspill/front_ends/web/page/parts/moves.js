// Buttons for the moves and answers that no card stands for.

import { drawingOf } from "../drawings.js";
import { html } from "../vendor/preact.js";
import { word, words } from "../words.js";
import { RankMark } from "./animals.js";
import { Avatar, Icon, SUITS } from "./art.js";
import { Reports } from "./reports.js";

/** @type {Record<string, string>} */
const ICONS = { say_yes: "yes", say_no: "no", say_resume: "play", say_back: "play" };

/** @param {{session: import("../session.js").Session, view: View}} props */
export function Moves({ session, view }) {
  const { drawMove, icons } = drawingOf(view.game);
  const all = view.moves.filter((move) => !move.rank && move.key !== drawMove);
  // A child who is asked for a suit gets those pictures, and nothing else to weigh them against.
  const suits = all.filter((move) => move.suit);
  const plain = session.isChild && suits.length ? suits : all;
  // With real cards there is no hand to tap, and each rank is a move.
  const ofCards = view.hand ? [] : view.moves.filter((move) => move.rank);
  const Offered = session.isChild && view.offered_game && drawingOf(view.offered_game).Emblem;
  /** @param {Move} move */
  const tap = (move) => () => session.tap(move.command);
  return html`<div class="moves ${plain.length > 2 ? "crowded" : ""}" role="group" aria-label=${word("moves")}>
    <${Reports} session=${session} view=${view} />
    ${plain.map((move) => {
      const icon = icons[move.key] ?? { name: ICONS[move.key] };
      // The next question has the same answers.
      const meaning = icon.name === "yes" || icon.name === "no" ? view.version : null;
      return move.suit || move.chosen_suit
        ? html`<${Choice} key=${move.say} view=${view} move=${move} onClick=${tap(move)} />`
        : html`<button key=${move.say} class="big ${icon.name}" data-meaning=${meaning} onClick=${tap(move)}>
            ${icon.name && html`<${Icon} ...${icon} />`}${move.say}
            ${Offered && icon.name === "yes" && html`<span class="emblem"><${Offered} /></span>`}
          </button>`;
    })}
    ${[...new Set(ofCards.map((move) => move.target))].map(
      (target) => html`<div class="ranks">
        ${target && html`<b aria-hidden="true">${target}</b>`}
        ${ofCards
          .filter((move) => move.target === target)
          .map(
            (move) =>
              html`<button aria-label=${move.say} onClick=${tap(move)}><${RankMark} rank=${move.rank} /></button>`,
          )}
      </div>`,
    )}
  </div>`;
}

/**
 * One of several moves with the same card, as the player or the suit that sets it apart.
 * @param {{view: View, move: Move, onClick: () => void}} props
 */
export function Choice({ view, move, onClick }) {
  const seat = view.players.findIndex((player) => player.name === move.target);
  const suit = move.chosen_suit ?? move.suit;
  let face = html`${move.say}`;
  if (seat >= 0) face = html`<${Avatar} player=${view.players[seat]} seat=${seat} />${move.target}`;
  else if (suit) face = html`<${Icon} name=${SUITS[suit]} kind="picture" />${words.suits[suit]}`;
  return html`<button class="choice" onClick=${onClick}>${face}</button>`;
}
