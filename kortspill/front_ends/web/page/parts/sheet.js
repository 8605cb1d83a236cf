// The score sheet: rounds down, people across, and the totals beneath.

import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { word } from "../words.js";
import { Icon, ownColour } from "./art.js";

/** @param {{sheet: SheetTable, board: Board, players: Player[]}} props */
export function Sheet({ sheet, board, players }) {
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (paper.current) paper.current.scrollTop = paper.current.scrollHeight;
  }, [sheet.body.length]);
  const [corner, ...names] = sheet.head;
  return html`<div class="sheet" ref=${paper} tabindex="0" role="region" aria-label=${word("sheet")}>
    <table>
      <thead><tr>
        <th scope="col">${corner}</th>
        ${names.map(
          (
            name,
            seat,
          ) => html`<th scope="col" style=${{ borderColor: ownColour(players[seat], seat) }}>
            ${board.winners.includes(seat) && html`<${Icon} name="crown" kind="picture" />`}${name}
          </th>`,
        )}
      </tr></thead>
      <tbody>${sheet.body.map((cells) => html`<${Row} cells=${cells} />`)}</tbody>
      <tfoot><${Row} cells=${sheet.foot} /></tfoot>
    </table>
  </div>`;
}

/** @param {{cells: string[]}} props */
function Row({ cells: [heading, ...numbers] }) {
  return html`<tr><th scope="row">${heading}</th>${numbers.map((each) => html`<td>${each}</td>`)}</tr>`;
}
