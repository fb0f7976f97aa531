// The controls that reach every legal move, drawn or not: where it starts, and how many cells it takes.
// What is typed is never altered. Unless it names a move, there is no move to play.
import { standingOf } from './core.js';
import { byId, enable, onEnter, onPress, setValue, showChosen } from './dom.js';
import { isYourMove } from './match.js';
import { state, update, whenChanged } from './state.js';
import { choose } from './turn.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./core.js').Start} Start
 * @typedef {import('./state.js').State} State
 */

/** @param {Match | null} match @returns {Start[]} */
const startsOf = (match) => (match && isYourMove(match) ? standingOf(match).starts : []);

/** @param {Match | null} match @param {string} from @returns {Start | undefined} */
const startNamed = (match, from) => startsOf(match).find(({ column }) => `${column}` === from);

/** @param {string} typed  in digits, which may be in groups of three @param {Start} start
 * @returns {bigint | null} */
function countIn(typed, start) {
    if (!/^\s*(\d+|\d{1,3}([, ]\d{3})+)\s*$/.test(typed)) return null;
    const count = BigInt(typed.replace(/\D/g, ''));
    return count >= 1n && count <= BigInt(start.most) ? count : null;
}

/** @param {string} from @param {string} cells */
function setFields(from, cells) {
    const start = startNamed(state.match, from);
    const count = start && countIn(cells, start);
    if (start && count)
        choose(
            { cut: { column: start.column, cells: `${count}`, row: '0' }, by: 'chooser' },
            cells,
        );
    else update({ choice: null, from, cells });
}

/** @param {bigint} change */
function step(change) {
    const start = startNamed(state.match, state.from) ?? startsOf(state.match)[0];
    const count = countIn(state.cells, start);
    const next = count ? (countIn(`${count + change}`, start) ?? count) : 1n;
    setFields(`${start.column}`, `${next}`);
}

export function wireChooser() {
    byId('from').onchange = () => setFields(byId('from').value, state.cells || '1');
    byId('cells').oninput = () => setFields(state.from, byId('cells').value);
    onEnter(byId('cells'), () => byId('play').click());
    onPress('fewer', () => step(-1n));
    onPress('more', () => step(1n));
}

/** @param {State} now @returns {string} why the fields name no move, or "" */
export function doubtAboutFields({ match, choice, from, cells }) {
    if (choice || !isYourMove(match) || (from === '' && cells === '')) return '';
    const start = startNamed(match, from);
    if (!start) return 'Choose where to take the cells from.';
    return `No move is chosen: Cells takes a whole number from 1 to ${start.most}, in plain digits.`;
}

const drawStarts = whenChanged((/** @type {Match} */ match) => {
    const options = startsOf(match).map(({ column, label }) => new Option(label, `${column}`));
    byId('from').replaceChildren(new Option('choose…', ''), ...options);
    for (const id of ['fewer', 'more']) enable(id, options.length > 0);
});

/** @param {Match} match @param {State} now */
export function drawChooser(match, { from, cells }) {
    drawStarts(match);
    showChosen('from', from);
    setValue('cells', cells);
    const digits = Math.max(cells.length, startNamed(match, from)?.most.length ?? 1);
    byId('cells').style.setProperty('--digits', `${digits}`);
}
