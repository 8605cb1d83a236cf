// The players and the middle of the table, as every page shows them.

import { drawingOf } from "../drawings.js";
import { useSize } from "../size.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { word } from "../words.js";
import { NewStickers } from "./album.js";
import { Avatar, Card, colourOf, Icon, ownColour } from "./art.js";
import { centreOf, Effects, mayMove } from "./effects.js";
import { remarkOf } from "./faces.js";
import { Practice } from "./practice.js";
import { Sheet } from "./sheet.js";

/** More than this do not fit round a television. */
const MOST_IN_A_RING = 7;
const MOST_IN_A_FAN = 3;
const MOST_IN_A_FLIGHT = 7;
const FLIGHT_MS = 550;
const CONFETTI = 48;

/**
 * `extra` is what the table's page adds to a seat.
 * @param {{session: import("../session.js").Session, view: View, extra?: (seat: number) => unknown}} props
 */
export function Stage({ session, view, extra }) {
  const { narrator } = session;
  const board = narrator.board ?? view.board;
  if (!board) return null;
  const drawing = drawingOf(view.game);
  const move = view.moves.find((each) => each.key === drawing.drawMove);
  const draw = move && (() => session.tap(move.command));
  /** @param {Move} chosen */
  const tap = (chosen) => session.tap(chosen.command);
  const seats = view.players.length;
  const sheet = board.face_up.length ? null : view.sheet;
  const sides = new Set(view.players.map((_, seat) => `has-${placeInRing(seat, seats)[0]}`));
  const ring = seats <= MOST_IN_A_RING ? ["ring", ...sides] : [];
  return html`<div class="stage ${ring.join(" ")}" style=${{ "--seats": seats }}>
    <ul class="players" aria-label=${word("players")}>
      ${view.players.map(
        (player, seat) =>
          html`<${Seat} view=${view} board=${board} seat=${seat} mood=${remarkOf(narrator, player)?.mood}>${extra?.(seat)}<//>`,
      )}
    </ul>
    <${Middle} hasSheet=${Boolean(sheet)}>
      ${
        sheet
          ? html`${board.winners.length > 0 && html`<${Confetti} />`}<${Sheet} session=${session} view=${view} sheet=${sheet} board=${board} />`
          : board.winners.length
            ? html`<${Winners} view=${view} board=${board} />`
            : html`<${drawing.Middle} view=${view} board=${board} event=${narrator.event} draw=${draw} tap=${tap} />`
      }
      ${view.is_practice && html`<${Practice} session=${session} view=${view} />`}
      ${board.winners.length > 0 && html`<${NewStickers} session=${session} />`}
      ${view.paused && html`<p class="paused"><${Icon} name="pause" />${word("paused")}</p>`}
    <//>
    <${Effects} key=${narrator.beat} session=${session} view=${view} />
    <div class="flights" aria-hidden="true">
      ${narrator.flights.flatMap((flight, index) =>
        Array.from(
          { length: Math.min(flight.count ?? 1, MOST_IN_A_FLIGHT) },
          (_, order) =>
            html`<${Flying} key=${`${narrator.beat} ${index} ${order}`} flight=${flight} order=${order} />`,
        ),
      )}
    </div>
  </div>`;
}

/**
 * It tells the styles its size, since old browsers have no container units.
 * @param {{hasSheet: boolean, children: unknown}} props
 */
function Middle({ hasSheet, children }) {
  const box = useSize(({ style }, { width, height }) => {
    style.setProperty("--mw", `${width / 100}px`);
    style.setProperty("--mh", `${height / 100}px`);
  });
  return html`<div class="middle ${hasSheet ? "has-sheet" : ""}">
    <section ref=${box} data-place="middle" aria-label=${word("middle")}>${children}</section>
  </div>`;
}

/** @param {{view: View, board: Board, seat: number, mood?: string, children: unknown}} props */
function Seat({ view, board, seat, mood, children }) {
  const player = view.players[seat];
  const { Winnings } = drawingOf(view.game);
  const [side, along] = placeInRing(seat, view.players.length);
  const style = { "--colour": ownColour(player, seat), "--along": along };
  const states = {
    acts: board.actor === seat,
    out: board.out.includes(seat) || (view.is_practice && board.away.includes(seat)),
    me: view.me === seat,
  };
  const fan = Math.min(board.held[seat], MOST_IN_A_FAN);
  const open = view.open_hands[player.name];
  const told = [
    `${player.summary}.`,
    view.board?.turn === seat && word("has_turn"),
    view.board?.winners.includes(seat) && word("has_won"),
    player.away && word("away"),
  ];
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
  return html`<li class="player ${side} ${classes.join(" ")}" style=${style} data-name=${player.name}>
    <span class="unseen">${told.filter(Boolean).join(" ")}</span>
    <div class="figure" aria-hidden="true" data-place=${view.me === seat && view.hand ? null : seat}>
      <${Avatar} player=${player} seat=${seat} mood=${mood ?? (states.acts ? "thinking" : null)} />
      <span class="fan">
        ${Array.from({ length: fan }, (_, at) => html`<b style=${{ "--at": at - (fan - 1) / 2 }}>${at === fan - 1 && board.held[seat]}</b>`)}
      </span>
    </div>
    <b class="name" aria-hidden="true">${player.name}</b>
    <div class="winnings" data-place="winnings ${seat}"><${Winnings} board=${board} seat=${seat} /></div>
    ${open && html`<div class="open-hand">${open.map((code) => html`<${Card} code=${code} isNamed />`)}</div>`}
    ${children}
  </li>`;
}

/** Clockwise from the left: a side of the table, and how far along it. @param {number} seat @param {number} seats */
function placeInRing(seat, seats) {
  const right = Math.ceil(seats / 2);
  if (seat === 0 || seat === right) return [seat ? "right" : "left", 0.5];
  if (seat < right) return ["top", (seat - 0.5) / (right - 1)];
  return ["bottom", 1 - (seat - right - 0.5) / (seats - right - 1)];
}

function Confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const style = {
      "--at": at / CONFETTI,
      "--late": Math.abs(Math.sin(at * at)),
      background: colourOf(at),
    };
    return html`<i style=${style}></i>`;
  });
  return html`<div class="confetti">${pieces}</div>`;
}

/** @param {{view: View, board: Board}} props */
function Winners({ view, board }) {
  return html`<div class="winners" style=${{ "--cards": board.winners.length }}>
    <${Confetti} />
    ${board.winners.map(
      (seat) => html`<p>
        <${Icon} name="crown" kind="picture" />
        <${Avatar} player=${view.players[seat]} seat=${seat} mood="glad" />
        <b class="name">${view.players[seat].name}</b>
      </p>`,
    )}
  </div>`;
}

/** @param {{flight: Flight, order: number}} props */
function Flying({ flight, order }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const [from, to] = [flight.from, flight.to].map(centreOf);
    if (!from || !to || !mayMove()) return;
    /** @param {number} part */
    const along = (part) =>
      `translate(${from.x + (to.x - from.x) * part}px, ${from.y + (to.y - from.y) * part}px)`;
    element.current?.animate(
      [
        { transform: `${along(0)} rotate(-14deg) scale(0.6)`, opacity: 1 },
        { transform: `${along(0.5)} rotate(4deg) scale(1.15)`, opacity: 1 },
        { transform: `${along(1)} rotate(0deg) scale(0.7)`, opacity: 0.9 },
      ],
      { duration: FLIGHT_MS, delay: order * 70, easing: "ease-in-out" },
    );
  }, []);
  return html`<span ref=${element}><${Card} code=${flight.card} /></span>`;
}
