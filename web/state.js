// The state of the page. Event handlers change it only through update(), and main.js redraws the
// page from the new state.
import { DEFAULT_MATCH } from './match.js';

/**
 * @typedef {import('./core.js').Cut} Cut
 * @typedef {import('./core.js').Match} Match
 *
 * @typedef {object} Selection  The user's move that is marked on the board.
 * @property {Cut} cut
 * @property {'mouse' | 'focus' | 'click' | 'arrow' | 'hint' | 'picker'} source  A move is only
 *     previewed while the mouse or the focus is on its cell. The other sources are choices.
 *
 * @typedef {object} Question  Asks the user which values an ambiguous text means.
 * @property {string} ambiguity
 * @property {string[]} labels  One label for each reading of the text.
 * @property {number} readingIndex  The reading that is selected.
 * @property {boolean} isAnswered  True once a match has started from that reading.
 *
 * @typedef {object} State
 * @property {Match | null} match  Null if the page was opened with an invalid link.
 * @property {Selection | null} selection
 * @property {Cut | null} computerCut  The move that the computer is about to play.
 * @property {number} focusColumn  This column is drawn even when others are left out.
 * @property {string} pickerColumn  The value of the move picker's menu.
 * @property {string} pickerCells  The text in the move picker's Cells field, as it was typed.
 * @property {Partial<Record<import('./messages.js').MessageId, string>>} messages
 * @property {Match | null} legalPrefix  The match in a link, up to its first illegal move.
 * @property {boolean} showsAllMoves
 * @property {string | null} lastGame  The link to the previous match that had moves.
 * @property {import('./core.js').Rules} pendingRules  The rules for a match that cannot start yet.
 * @property {string} valuesText  The text in the new-game form's Values field.
 * @property {Question | null} question
 */

/** These fields are reset after every move. The computer's move keeps pickerCells, messages and
 * legalPrefix. */
export const NEW_TURN = {
    selection: null,
    computerCut: null,
    focusColumn: 0,
    pickerColumn: '',
    pickerCells: '',
    messages: {},
    legalPrefix: null,
};

/** @type {State} */
export let state = {
    match: null,
    ...NEW_TURN,
    showsAllMoves: false,
    lastGame: null,
    pendingRules: DEFAULT_MATCH,
    valuesText: '',
    question: null,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener  Is called after each update(). */
export function subscribe(listener) {
    listeners.push(listener);
}

/** @param {Partial<State>} changes */
export function update(changes) {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
}

/** Wraps a function so that a call with the same arguments as the previous call does nothing.
 * Rebuilding elements needlessly would lose the keyboard focus and the scroll position.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} action @returns {(...args: Args) => void} */
export function skipIfUnchanged(action) {
    /** @type {Args | null} */
    let previousArgs = null;
    return (...args) => {
        if (previousArgs?.every((previous, i) => previous === args[i])) return;
        previousArgs = args;
        action(...args);
    };
}
