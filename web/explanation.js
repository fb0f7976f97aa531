// The two sections that explain the game: the table that xors the heaps, and the proof.
import { NARROW_BOARD, drawGrid, markCells } from './board.js';
import { analyse, layOutPicture, previewCut } from './core.js';
import { byId, createElement, setText } from './dom.js';

// A binary number that is wider than the whole table may wrap here, between two bytes.
const BYTE_BOUNDARY = /(?=(?:\d{8})+$)/;

/** @param {string} bits @returns {HTMLElement} */
function createBitsCell(bits) {
    const [firstByte, ...bytes] = bits.split(BYTE_BOUNDARY);
    const cell = createElement('td', 'bits', firstByte);
    for (const byte of bytes) cell.append(createElement('wbr', ''), byte);
    return cell;
}

/** @param {string} className @param {string} size @param {string} copies @param {string} bits
 * @returns {HTMLElement} */
function createTableRow(className, size, copies, bits) {
    const header = createElement('th', 'size', size);
    header.setAttribute('scope', 'row');
    const row = createElement('tr', className);
    row.append(header, createElement('td', 'copies', copies), createBitsCell(bits));
    return row;
}

/** Tells explanation.css the length of the longest text in each column. */
function setColumnWidths() {
    for (const column of ['size', 'copies', 'bits']) {
        const cells = [...byId('heap-table').querySelectorAll(`.${column}`)];
        const length = Math.max(...cells.map((cell) => cell.textContent?.length ?? 0));
        byId('heap-table').style.setProperty(`--${column}-chars`, `${length}`);
    }
}

/** Lists the heaps in the order in which the board shows them, top first.
 * @param {import('./core.js').Picture} picture */
export function drawHeapTable({ heaps, xor, xorBits }) {
    const rows = heaps.map(({ size, copies, bits, cancels }) =>
        createTableRow(cancels ? 'cancelled' : '', size, copies, bits),
    );
    const total = createTableRow('total', `xor ${xor}`, '', xorBits);
    byId('heaps').replaceChildren(...rows.reverse(), total);
    setColumnWidths();
}

/** Draws the game's example before and after its best move.
 * @param {import('./core.js').Game} game @param {boolean} misere */
function drawProofFigure(game, misere) {
    const initialValues = game.proofExample;
    const size = { ...NARROW_BOARD, heapChars: 1 };
    const limits = { maxSide: size.maxSide, focusColumn: 0 };
    const before = { initialValues, game, misere, userMovesFirst: true, moves: [] };
    const cut = /** @type {import('./core.js').Cut} */ (analyse(before).bestCut);
    const { notation, description, valuesAfter, takenCells } = previewCut(before, limits, cut);
    const after = { ...before, moves: [notation] };
    drawGrid(byId('before'), layOutPicture(before, limits), size, false);
    markCells(byId('before'), takenCells);
    drawGrid(byId('after'), layOutPicture(after, limits), size, false);
    setText('caption', `From ${initialValues}, ${description}. That leaves ${valuesAfter}.`);
}

/** Draws all the text that depends on the rules and not on the position.
 * @param {import('./core.js').Game} game @param {boolean} misere */
export function drawRules(game, misere) {
    document.body.dataset.play = misere ? 'misere' : 'normal';
    setText('move-rule', game.moveRule);
    setText('notation-help', game.notationHelp);
    setText('heap-rule', game.heapRule);
    setText('proof', game.proof);
    setText('wrong-formula', game.wrongFormula);
    byId('wrong-formula-section').hidden = misere || !game.wrongFormula;
    drawProofFigure(game, misere);
}
