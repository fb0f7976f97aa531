// The two sections that explain the game: the table that xors the heaps, and the proof.
import { NARROW_BOARD, drawGrid, markCells } from './board.js';
import { analyse, layOutPicture, previewCut } from './core.js';
import { byId, createElement, setText } from './dom.js';

// A number of up to this many characters fits its table column on a phone that is 320 px wide.
const MAX_UNBROKEN_LENGTH = 13;

// These match the characters after which a long number may wrap.
const DECIMAL_GROUP_END = /,|\d(?=(?:\d{3})+$)/g;
const BINARY_GROUP_END = /\d(?=(?:\d{8})+$)/g;

/** Creates a table cell in which a long number wraps only between groups of digits.
 * @param {string} tag @param {string} className @param {string} text
 * @param {RegExp} groupEnd @returns {HTMLElement} */
function createNumberCell(tag, className, text, groupEnd) {
    const isLong = text.length > MAX_UNBROKEN_LENGTH;
    const [firstGroup, ...groups] = isLong ? text.replace(groupEnd, '$&\n').split('\n') : [text];
    const cell = createElement(tag, className);
    cell.append(firstGroup);
    for (const group of groups) cell.append(createElement('wbr', ''), group);
    return cell;
}

/** @param {string} className @param {string} size @param {string} copies @param {string} bits
 * @returns {HTMLElement} */
function createTableRow(className, size, copies, bits) {
    const header = createNumberCell('th', '', size, DECIMAL_GROUP_END);
    header.setAttribute('scope', 'row');
    const row = createElement('tr', className);
    row.append(
        header,
        createNumberCell('td', '', copies, DECIMAL_GROUP_END),
        createNumberCell('td', 'bits', bits, BINARY_GROUP_END),
    );
    return row;
}

/** Lists the heaps in the order in which the board shows them, top first.
 * @param {import('./core.js').Picture} picture */
export function drawHeapTable({ heaps, xor, xorBits }) {
    const rows = heaps.map(({ size, copies, bits, cancels }) =>
        createTableRow(cancels ? 'cancelled' : '', size, copies, bits),
    );
    const total = createTableRow('total', `xor ${xor}`, '', xorBits);
    byId('heaps').replaceChildren(...rows.reverse(), total);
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
