// The JavaScript interface to core.c, which is the page's only source of facts about a game.
// The WebAssembly module holds one position at a time. This file hides that state: each function
// takes everything that its result depends on.
//
// Values can reach 2^64 - 1, so they are passed as strings of digits.
import coreBytes from 'core.wasm';

/**
 * @typedef {object} Game  A kind of game, with the texts that explain it.
 * @property {string} name
 * @property {string} title
 * @property {string} moveRule  How to choose a move on the board.
 * @property {string} notationHelp  How to type a move.
 * @property {string} heapRule  Which cells are the heaps.
 * @property {string} proof
 * @property {string} proofExample  The values of the position in the proof's figure.
 * @property {string} wrongFormula  Why a tempting formula fails for this game, or "".
 *
 * @typedef {object} Rules
 * @property {Game} game
 * @property {boolean} misere
 * @property {boolean} userMovesFirst
 *
 * @typedef {object} MatchRecord
 * @property {string} initialValues
 * @property {string[]} moves  Each move is in the game's notation, such as "3 5 2".
 * @property {boolean} [isPlayedOut]  True if the user asked to skip to the result of best play.
 *
 * @typedef {Rules & MatchRecord} Match  One game against the computer. A match is immutable.
 *
 * @typedef {object} Readings  The ways in which a pasted text can be read as values.
 * @property {string} ambiguity  Why the user must be asked, or "" if the text is clear.
 * @property {string[]} labels  One label for each reading.
 *
 * @typedef {object} Cut  A move, given as the cells that it takes.
 * @property {number} column  The column at which the cut starts.
 * @property {string} cells  The number of cells.
 * @property {string} row  Which of several equal rows to mark. "0" means the highest.
 *
 * @typedef {{column: number, maxCells: string, label: string}} CutOrigin  Where a cut can start.
 * @typedef {{notation: string, description: string, valuesAfter: string}} Move
 * @typedef {Move & {takenCells: number[], foldedCellNote: string}} Preview
 *
 * @typedef {object} Analysis  The state of a match after all its moves.
 * @property {string} initialValues  Sorted, and separated by spaces.
 * @property {Move[]} playedMoves
 * @property {boolean} isUserTurn
 * @property {string[]} values
 * @property {string} valuesSummary  The values, without the middle of a long list.
 * @property {boolean} moverWins
 * @property {string} reason
 * @property {CutOrigin[]} origins
 * @property {Cut} [bestCut]  Present until the match ends.
 * @property {string} [bestCutReason]
 * @property {string} [lengthWarning]  Not empty if the match needs many more moves.
 * @property {Ending} [ending]  Present once the match has ended.
 *
 * @typedef {object} Ending
 * @property {string} summary  Who took the last cell.
 * @property {string} review  Where the match was decided.
 * @property {string} betterMove  The move that would have kept the win, or "".
 * @property {number} mistakeNumber  The move that lost the win, counted from 1. 0 if none did.
 *
 * @typedef {object} PictureLimits
 * @property {number} maxSide  The most cells to draw across, and the most to draw down.
 * @property {number} focusColumn  This column is always drawn.
 *
 * @typedef {{kind: string, column: number, cut?: Cut}} Cell
 *
 * @typedef {object} Picture
 * @property {string} foldingNote
 * @property {string[]} columnLabels
 * @property {{heightLabel: string, heapLabel: string, cells: Cell[]}[]} lines  Top line first.
 * @property {{size: string, copies: string, bits: string, cancels: boolean}[]} heaps
 * @property {string} xor
 * @property {string} xorBits
 */

const { instance } = await WebAssembly.instantiate(coreBytes);
const core = /** @type {Record<string, (...args: (number | bigint | boolean)[]) => number>} */ (
    instance.exports
);
const memory = new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer);

/** The user's input is invalid. The message is written for the user. */
export class InputError extends Error {}

export class IllegalMoveError extends InputError {
    /** @param {string} message @param {number} moveIndex */
    constructor(message, moveIndex) {
        super(message);
        this.moveIndex = moveIndex;
    }
}

/** Returns the message of an InputError. Any other error is a bug, and is thrown again.
 * @param {unknown} error @returns {string} */
export function inputErrorMessage(error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
}

/** Copies text into the module's input buffer, and returns its length in bytes.
 * @param {string} text @returns {number} */
function writeInput(text) {
    const bytes = new TextEncoder().encode(text);
    const pointer = core.input_buffer(bytes.length);
    if (pointer) memory.set(bytes, pointer);
    return bytes.length;
}

/** @param {number} pointer  Points to a C string that holds JSON. @returns {any} */
function parseReply(pointer) {
    const bytes = memory.subarray(pointer, memory.indexOf(0, pointer));
    return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {number} pointer @returns {any} */
function parseReplyOrThrow(pointer) {
    const reply = parseReply(pointer);
    if (reply.error) throw new InputError(reply.error);
    return reply;
}

/** @type {Game[]} */
export const games = parseReplyOrThrow(core.list_games()).games;

/** @param {string} pastedText @returns {Readings} */
export function listReadings(pastedText) {
    return parseReplyOrThrow(core.list_readings(writeInput(pastedText)));
}

/** @param {string} pastedText @param {number} readingIndex @returns {string} */
export function valuesOfReading(pastedText, readingIndex) {
    listReadings(pastedText);
    return parseReplyOrThrow(core.get_reading(readingIndex)).values.join(' ');
}

/** @param {Match} match @param {number} moveIndex @returns {boolean} */
export function isUserMove(match, moveIndex) {
    return match.userMovesFirst === (moveIndex % 2 === 0);
}

/** @param {string} notation @param {number} moveIndex @returns {Move} */
function playMove(notation, moveIndex) {
    const reply = parseReply(core.play_move(writeInput(notation)));
    if (reply.error) throw new IllegalMoveError(reply.error, moveIndex);
    return reply;
}

/** The match whose position is in the module now.
 * @type {{match: Match, analysis: Analysis} | null} */
let loaded = null;

/** Loads the match into the module. Throws an InputError for invalid values or an illegal move.
 * @param {Match} match @returns {Analysis} */
export function analyse(match) {
    if (loaded?.match === match) return loaded.analysis;
    loaded = null;
    const length = writeInput(match.initialValues);
    const start = parseReplyOrThrow(
        core.load_position(length, games.indexOf(match.game), match.misere),
    );
    const playedMoves = match.moves.map(playMove);
    const isUserTurn = isUserMove(match, playedMoves.length);
    const reply = parseReplyOrThrow(core.analyse_position(isUserTurn, Boolean(match.isPlayedOut)));
    const analysis = { ...reply, initialValues: start.values.join(' '), playedMoves, isUserTurn };
    loaded = { match, analysis };
    return analysis;
}

/** @param {Match} match @param {PictureLimits} limits @returns {Picture} */
export function layOutPicture(match, { maxSide, focusColumn }) {
    analyse(match);
    return parseReplyOrThrow(core.lay_out_picture(maxSide, focusColumn));
}

/** @param {Match} match @param {PictureLimits} limits @param {Cut} cut @returns {Preview} */
export function previewCut(match, { maxSide, focusColumn }, { column, cells, row }) {
    analyse(match);
    core.lay_out_picture(maxSide, focusColumn);
    return parseReplyOrThrow(core.preview_cut(column, BigInt(cells), BigInt(row)));
}
