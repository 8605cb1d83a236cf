// The score sheet: rounds down, people across, and the totals beneath. Any cell can be tapped.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon, ownColour } from "./art.js";
import { Asking, NumberPad } from "./pad.js";

/**
 * @typedef {{session: import("../session.js").Session, view: View, sheet: SheetTable}} Props
 * @typedef {{row: string, seat: number, isNew: boolean}} Cell
 */

/** @param {Props & {board: Board}} props */
export function Sheet({ session, view, sheet, board }) {
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  const [tapped, setTapped] = useState(/** @type {Cell | null} */ (null));
  useLayoutEffect(() => {
    if (paper.current) paper.current.scrollTop = paper.current.scrollHeight;
  }, [sheet.body.length]);
  const [corner, ...names] = sheet.head;
  const { writing } = sheet;
  const cell = tapped && toWriteIn(tapped, sheet, view.players);
  useEffect(() => setTapped(null), [view.began_at, Boolean(tapped && !cell)]);

  /** @param {string[]} cells @param {string} [row] Its key, if it can be written in. */
  function line([heading, ...numbers], row) {
    /** @param {string} text @param {number} seat */
    function button(text, seat) {
      const isNew = row === writing?.open_round && text === writing?.empty;
      // The cell's own name stays the number, for whoever reads the table row by row.
      return html`<button class=${isNew ? "blank" : null} title=${titleOf(heading, names[seat])}
        onClick=${() => row && setTapped({ row, seat, isNew })}>${text}</button>`;
    }
    return html`<tr key=${heading}>
      <th scope="row">${heading}</th>
      ${numbers.map((text, seat) => html`<td>${row ? button(text, seat) : text}</td>`)}
    </tr>`;
  }

  return html`<div class="sheet ${writing ? "writable" : ""}" ref=${paper} tabindex="0" role="region" aria-label=${word("sheet")}>
    <table>
      <thead><tr>
        <th scope="col">${corner}</th>
        ${names.map(
          (
            name,
            seat,
          ) => html`<th scope="col" style=${{ borderColor: ownColour(view.players[seat], seat) }}>
            ${board.winners.includes(seat) && html`<${Icon} name="crown" kind="picture" />`}${name}
          </th>`,
        )}
      </tr></thead>
      <tbody>${sheet.body.map((cells, at) => line(cells, writing?.rows[at]))}</tbody>
      <tfoot>${line(sheet.foot, writing?.total)}</tfoot>
    </table>
  </div>
  ${cell && html`<${CellPad} session=${session} sheet=${sheet} cell=${cell} onClose=${() => setTapped(null)} />`}`;
}

/** @param {Omit<Props, "view"> & {cell: Cell, onClose: () => void}} props */
function CellPad({ session, sheet, cell: { row, seat, isNew }, onClose }) {
  const [heading, ...numbers] = cellsOf(sheet, row) ?? [];
  const { most = 0, empty, total } = sheet.writing ?? {};
  const name = sheet.head[seat + 1];
  const old = numbers[seat] === empty ? "" : numbers[seat];
  /** @param {number | null} number */
  function write(number) {
    session.ask("cell", { row, name, number });
    if (!isNew) onClose();
  }
  return html`<${Asking} title=${titleOf(heading, name)} onClose=${onClose}>
    <${NumberPad} least=${-most} most=${most} old=${old} onNumber=${write} />
    ${old && row !== total && html`<button class="strike" onClick=${() => write(null)}>${word("strike")}</button>`}
  <//>`;
}

/**
 * In the open round the pad goes on to the next who lacks a number, until all have one.
 * @param {Cell} tapped @param {SheetTable} sheet @param {Player[]} players
 */
function toWriteIn(tapped, sheet, players) {
  const cells = cellsOf(sheet, tapped.row);
  if (!cells || !tapped.isNew) return cells && tapped;
  if (tapped.row !== sheet.writing?.open_round) return null;
  const seat = players
    .map((_, at) => (tapped.seat + at) % players.length)
    .find(
      (at) => cells[at + 1] === sheet.writing?.empty && (at === tapped.seat || !players[at].away),
    );
  return seat === undefined ? null : { ...tapped, seat };
}

/** @param {SheetTable} sheet @param {string} row */
const cellsOf = ({ body, foot, writing }, row) =>
  writing && (row === writing.total ? foot : body[writing.rows.indexOf(row)]);

/** @param {string} heading @param {string} name */
const titleOf = (heading, name) =>
  Number(heading) ? word("cell", { name, round: heading }) : `${name}: ${heading.toLowerCase()}`;
