// The bridge to core.c. Every fact about a game comes through here. The core holds one position at
// a time, but no caller need know: each function is given all that its answer depends on.
import coreBytes from 'core.wasm';

/**
 * @typedef {Record<'name' | 'title' | 'pointing' | 'typing' | 'heaps' | 'proof' | 'aside', string>} Game
 *
 * @typedef {object} Rules
 * @property {Game} game
 * @property {boolean} misere
 * @property {boolean} youBegin
 *
 * @typedef {object} Course
 * @property {string} start
 * @property {string[]} moves
 * @property {boolean} [isPlayedOut]  the rest is left to best play on both sides
 *
 * @typedef {Rules & Course} Match  it is replaced, and never changed
 * @typedef {{doubt: string, labels: string[]}} Readings  with no doubt, there is one
 * @typedef {{column: number, cells: string, row: string}} Cut  a move, as the cells that it takes
 * @typedef {{code: string, words: string, leaves: string}} Move
 * @typedef {{column: number, most: string, label: string}} Start  where a cut may begin
 *
 * @typedef {object} Standing  of a match, after all its moves
 * @property {string} start  in its plain spelling
 * @property {Move[]} played
 * @property {boolean} yourTurn
 * @property {string} values  shortened, if they are many
 * @property {string[]} allValues
 * @property {boolean} moverWins
 * @property {string} reason
 * @property {Start[]} starts
 * @property {Cut} [best]  while the game goes on
 * @property {string} [bestReason]
 * @property {string} [length]  a warning, if it cannot end soon
 * @property {Ending} [ending]  once it has ended
 *
 * @typedef {object} Ending
 * @property {string} how
 * @property {string} review
 * @property {string} remedy
 * @property {number} slip  the move that threw the win away, from 1; or 0
 *
 * @typedef {object} Frame  how much of a position a picture shows
 * @property {number} side  the most cells each way
 * @property {number} focus  a column that must be in it
 *
 * @typedef {{kind: string, column: number, cut?: Cut}} Cell
 *
 * @typedef {object} Picture
 * @property {string} note
 * @property {string[]} labels  of the columns
 * @property {{height: string, heaps: string, cells: Cell[]}[]} lines  from the top
 * @property {{size: string, copies: string, bits: string, cancels: boolean}[]} heaps
 * @property {string} xor
 * @property {string} xorBits
 *
 * @typedef {Move & {taken: number[], share: string}} Preview
 */

const { instance } = await WebAssembly.instantiate(coreBytes);
const core = /** @type {Record<string, (...given: (number | bigint | boolean)[]) => number>} */ (
    instance.exports
);
const memory = new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);

/** Something that the user gave, and why it will not do. */
export class Refusal extends Error {}

/** The same for one of a match's moves. */
export class MoveRefusal extends Refusal {
    /** @param {string} why @param {number} index */
    constructor(why, index) {
        super(why);
        this.index = index;
    }
}

/** @param {string} text @returns {number} its length in bytes */
function send(text) {
    const bytes = new TextEncoder().encode(text);
    const address = core.text_buffer(bytes.length);
    if (address) memory.set(bytes, address);
    return bytes.length;
}

/** @param {number} address  of a C string @returns {any} */
function parse(address) {
    const bytes = memory.subarray(address, memory.indexOf(0, address));
    return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {number} address @returns {any} */
function receive(address) {
    const reply = parse(address);
    if (reply.refusal) throw new Refusal(reply.refusal);
    return reply;
}

/** @type {Game[]} */
export const games = receive(core.list_games()).games;

/** @param {string} text  as it was pasted @returns {Readings} */
export const readingsOf = (text) => receive(core.list_readings(send(text)));

/** @param {string} text @param {number} index  of one of its readings @returns {string} */
export function valuesOfReading(text, index) {
    readingsOf(text);
    return receive(core.take_reading(index)).values.join(' ');
}

/** @param {Match} match @param {number} index  of a move @returns {boolean} */
export const isYours = ({ youBegin }, index) => youBegin === (index % 2 === 0);

/** @param {string} code @param {number} index @returns {Move} */
function play(code, index) {
    const reply = parse(core.play(send(code)));
    if (reply.refusal) throw new MoveRefusal(reply.refusal, index);
    return reply;
}

/** @type {{match: Match, standing: Standing} | null} what the core holds */
let held = null;

/** It throws a Refusal for bad values or an illegal move.
 * @param {Match} match @returns {Standing} */
export function standingOf(match) {
    if (held?.match === match) return held.standing;
    held = null;
    const loaded = receive(core.load(send(match.start), games.indexOf(match.game), match.misere));
    const played = match.moves.map(play);
    const yourTurn = isYours(match, played.length);
    const start = loaded.values.join(' ');
    const assessed = receive(core.assess(yourTurn, Boolean(match.isPlayedOut)));
    held = { match, standing: { ...assessed, start, played, yourTurn } };
    return held.standing;
}

/** @param {Match} match @param {Frame} frame @returns {Picture} */
export function pictureOf(match, { side, focus }) {
    standingOf(match);
    return receive(core.lay_out(side, focus));
}

/** @param {Match} match @param {Frame} frame @param {Cut} cut @returns {Preview} */
export function previewOf(match, frame, { column, cells, row }) {
    standingOf(match);
    core.lay_out(frame.side, frame.focus);
    return receive(core.preview(column, BigInt(cells), BigInt(row)));
}
