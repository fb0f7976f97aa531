// The bridge to core.c. Every fact about a game comes through here.

/**
 * @typedef {{staircase: boolean, misere: boolean}} Rules
 * @typedef {{rules: Rules, values: bigint[]}} Position  the values ascend
 * @typedef {{numbers: bigint[], after: Position}} Move
 * @typedef {object} Step  as in src/view/picture.h
 * @property {number} first @property {number} columns
 * @property {bigint} value @property {bigint} gap @property {bigint} heap @property {bigint} copies
 * @property {bigint} xorSoFar @property {number} leftOut
 * @property {number} x @property {number} width @property {number} y @property {number} height
 * @typedef {{width: number, height: number, columnsFolded: boolean, steps: Step[]}} Picture
 */

const coreBytes = Uint8Array.from(atob('@CORE@'), (letter) => letter.charCodeAt(0));
const { instance } = await WebAssembly.instantiate(coreBytes);
const core = /** @type {Record<string, (...given: (number | bigint | boolean)[]) => number>} */ (
    instance.exports
);
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;

/** Something that the user typed, and why it will not do. */
export class Refusal extends Error {}

/** @param {number} address @param {number} count @returns {bigint[]} */
const wordsAt = (address, count) => [...new BigUint64Array(memory, address, count)];

/** @param {string} text @returns {number} its length in bytes */
function send(text) {
    const bytes = new TextEncoder().encode(text);
    const room = core.text_room(bytes.length);
    if (!room) throw new Refusal('that is too much text for this page');
    new Uint8Array(memory).set(bytes, room);
    return bytes.length;
}

/** @param {number} message  the address of a C string, or 0 if all is well */
function refuseIf(message) {
    const bytes = new Uint8Array(memory, message);
    if (message) throw new Refusal(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
}

/** @type {Position | null} what the core holds */
let loaded = null;

/** @param {string} text @param {Rules} rules @returns {Position} */
export function readPosition(text, rules) {
    loaded = null;
    refuseIf(core.load(send(text), rules.staircase, rules.misere));
    return { rules, values: wordsAt(core.sorted_values(), core.value_count()) };
}

/** @param {Position} position */
function load(position) {
    if (loaded !== position) readPosition(position.values.join(' '), position.rules);
    loaded = position;
}

/** @param {Position} position @returns {Move} */
function chosenMove({ rules, values }) {
    const [count, ...numbers] = wordsAt(core.chosen_numbers(), 4);
    const after = { rules, values: wordsAt(core.values_after_chosen(), values.length) };
    return { numbers: numbers.slice(0, Number(count)), after };
}

/** @param {Position} position @returns {boolean} */
export function moverWins(position) {
    load(position);
    return core.mover_wins() !== 0;
}

/** @param {Position} position @returns {Move | null} null if the game is over */
export function bestMove(position) {
    load(position);
    return core.choose_best() ? chosenMove(position) : null;
}

/** @param {Position} position @param {string} text @returns {Move} */
export function typedMove(position, text) {
    load(position);
    refuseIf(core.choose_typed(send(text)));
    return chosenMove(position);
}

/**
 * @param {Position} position @param {number} first  the column at which the cell's row begins
 * @param {number} column @param {bigint} height @returns {Move | null}
 */
export function cellMove(position, first, column, height) {
    load(position);
    return core.choose_cell(first, column, height) ? chosenMove(position) : null;
}

/** @param {Position} position @returns {Picture} */
export function pictureOf(position) {
    const headWords = 5,
        stepWords = 12,
        mostSteps = 9,
        mostColumns = 12,
        mostRows = 14;
    load(position);
    const address = core.lay_out(mostSteps, mostColumns, mostRows);
    const [count, width, height, columnsFolded] = wordsAt(address, headWords).map(Number);
    const steps = Array.from({ length: count }, (_, i) => {
        const words = wordsAt(address + 8 * (headWords + i * stepWords), stepWords);
        const [first, columns] = words.map(Number);
        const [value, gap, heap, copies, xorSoFar] = words.slice(2);
        const [leftOut, x, width, y, height] = words.slice(7).map(Number);
        return { first, columns, value, gap, heap, copies, xorSoFar, leftOut, x, width, y, height };
    });
    return { width, height, columnsFolded: columnsFolded !== 0, steps };
}
