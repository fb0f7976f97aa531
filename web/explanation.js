// The reason: the heaps and their xor, and the proof for the rules in force.
import { NARROW_FIT, markCells, paintBoard } from './board.js';
import { pictureOf, previewOf, standingOf } from './core.js';
import { byId, element, say } from './dom.js';

const FIGURE = '2 3 3 5';

// A number of up to so many letters fits its column on the narrowest phone.
const SHORT_NUMBER = 13;

// The last letter of each group but the last.
const THREE_DIGITS = /,|\d(?=(?:\d{3})+$)/g;
const EIGHT_BITS = /\d(?=(?:\d{8})+$)/g;

/** A long number may be broken, but only between its groups.
 * @param {string} tag @param {string} className @param {string} text
 * @param {RegExp} endOfGroup @returns {HTMLElement} */
function numberCell(tag, className, text, endOfGroup) {
    const cell = element(tag, className);
    const groups =
        text.length > SHORT_NUMBER ? text.replace(endOfGroup, '$&\n').split('\n') : [text];
    cell.append(...groups.flatMap((group, i) => (i > 0 ? [element('wbr', ''), group] : [group])));
    return cell;
}

/** @param {string} className @param {string} size @param {string} copies @param {string} bits
 * @returns {HTMLElement} */
function tableRow(className, size, copies, bits) {
    const row = element('tr', className);
    const name = numberCell('th', '', size, THREE_DIGITS);
    name.setAttribute('scope', 'row');
    row.append(
        name,
        numberCell('td', '', copies, THREE_DIGITS),
        numberCell('td', 'bits', bits, EIGHT_BITS),
    );
    return row;
}

/** @param {import('./core.js').Picture} picture */
export function drawSum({ heaps, xor, xorBits }) {
    const rows = heaps.map(({ size, copies, bits, cancels }) =>
        tableRow(cancels ? 'cancelled' : '', size, copies, bits),
    );
    byId('heaps').replaceChildren(...rows.reverse(), tableRow('total', `xor ${xor}`, '', xorBits));
}

/** @param {import('./core.js').Game} game @param {boolean} misere */
export function drawRules(game, misere) {
    document.body.dataset.play = misere ? 'misere' : 'normal';
    for (const part of /** @type {const} */ (['pointing', 'typing', 'proof', 'aside']))
        say(part, game[part]);
    say('heaps-are', game.heaps);
    byId('aside-part').hidden = misere || !game.aside;

    const fit = { ...NARROW_FIT, sizeLetters: 1 };
    const frame = { side: fit.side, focus: 0 };
    const before = { start: FIGURE, game, misere, youBegin: true, moves: [] };
    const cut = /** @type {import('./core.js').Cut} */ (standingOf(before).best);
    const move = previewOf(before, frame, cut);
    paintBoard(byId('before'), pictureOf(before, frame), fit, false);
    markCells(byId('before'), move.taken);
    paintBoard(byId('after'), pictureOf({ ...before, moves: [move.code] }, frame), fit, false);
    say('caption', `From ${FIGURE}, ${move.words}. That leaves ${move.leaves}.`);
}
