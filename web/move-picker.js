// The move picker: a menu for where a cut starts, and a field for how many cells it takes.
// The picker reaches every legal move, including those that a folded board does not draw.
import { analyse } from './core.js';
import { byId, onClick, onEnter, setEnabled, setValue, setWrappingSelect } from './dom.js';
import { bringIntoView } from './focus.js';
import { canUserMove, rewind } from './match.js';
import { skipIfUnchanged, state, update } from './state.js';
import { selectMove } from './turn.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./core.js').CutOrigin} CutOrigin
 */

// Matches plain digits, or digits in groups of three such as "1,500" and "1 500".
const WHOLE_NUMBER = /^\s*(\d+|\d{1,3}([, ]\d{3})+)\s*$/;

/** @param {Match | null} match @returns {CutOrigin[]} */
function availableOrigins(match) {
    return match && canUserMove(match) ? analyse(match).origins : [];
}

/** @param {string} pickerColumn @returns {CutOrigin | undefined} */
function findOrigin(pickerColumn) {
    return availableOrigins(state.match).find(({ column }) => `${column}` === pickerColumn);
}

/** Returns null unless the text is a number of cells that can be taken from the origin.
 * @param {string} text @param {CutOrigin} origin @returns {bigint | null} */
function parseCellCount(text, origin) {
    if (!WHOLE_NUMBER.test(text)) return null;
    const count = BigInt(text.replace(/\D/g, ''));
    return count >= 1n && count <= BigInt(origin.maxCells) ? count : null;
}

/** Selects the move that the two fields describe. If they describe none, nothing is selected.
 * The typed text is never corrected, so a typing error cannot become a different move.
 * @param {string} pickerColumn @param {string} pickerCells */
function setFields(pickerColumn, pickerCells) {
    const origin = findOrigin(pickerColumn);
    const count = origin && parseCellCount(pickerCells, origin);
    if (origin && count) {
        const cut = { column: origin.column, cells: `${count}`, row: '0' };
        selectMove({ cut, source: 'picker' }, pickerCells);
    } else {
        update({ selection: null, pickerColumn, pickerCells });
    }
}

/** @param {bigint} change */
function adjustCellCount(change) {
    const origin = findOrigin(state.pickerColumn) ?? availableOrigins(state.match)[0];
    const count = parseCellCount(state.pickerCells, origin);
    const newCount = count ? (parseCellCount(`${count + change}`, origin) ?? count) : 1n;
    setFields(`${origin.column}`, `${newCount}`);
}

function playOrShowError() {
    byId('play').click();
    if (pickerError()) bringIntoView('preview');
}

export function initMovePicker() {
    byId('from').onchange = () => setFields(byId('from').value, state.pickerCells || '1');
    byId('cells').oninput = () => setFields(state.pickerColumn, byId('cells').value);
    onEnter('cells', playOrShowError);
    onClick('fewer', () => adjustCellCount(-1n));
    onClick('more', () => adjustCellCount(1n));
}

/** Says why the fields do not describe a move. Returns "" if they do, or if both are empty.
 * @returns {string} */
export function pickerError() {
    const { match, selection, pickerColumn, pickerCells } = state;
    const isEmpty = pickerColumn === '' && pickerCells === '';
    if (selection || isEmpty || !canUserMove(match)) return '';
    const origin = findOrigin(pickerColumn);
    if (!origin) return 'Choose where to take the cells from.';
    if (origin.maxCells === '1') return 'Only one cell can be taken from there. In Cells, type 1.';
    return `No move is selected. In Cells, type a whole number from 1 to ${origin.maxCells}.`;
}

/** @param {Match} match */
function drawOrigins(match) {
    const options = availableOrigins(match).map(
        ({ column, label }) => new Option(label, `${column}`),
    );
    byId('from').replaceChildren(new Option('choose…', ''), ...options);
    for (const id of ['fewer', 'more']) setEnabled(id, options.length > 0);
}

/** Makes the fields wide enough for any move of the match, so that they never change size.
 * The upper bound for a cut is the sum of maxCells over the origins of the first position.
 * @param {Match} match */
function setFieldWidths(match) {
    const { values, origins } = analyse(rewind(match, 0));
    const maxCells = origins.reduce((sum, origin) => sum + BigInt(origin.maxCells), 0n);
    byId('move-picker').style.setProperty('--value-digits', `${values.at(-1)?.length}`);
    byId('move-picker').style.setProperty('--count-digits', `${maxCells.toString().length}`);
}

const drawIfMatchChanged = skipIfUnchanged((/** @type {Match} */ match) => {
    setFieldWidths(match);
    drawOrigins(match);
});

/** @param {Match} match */
export function drawMovePicker(match) {
    drawIfMatchChanged(match);
    setWrappingSelect('from', state.pickerColumn);
    setValue('cells', state.pickerCells);
}
