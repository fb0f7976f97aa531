// The page's one state. An action changes it only by update(), and all that is shown is drawn from it.
import { FIRST_MATCH } from './match.js';

/**
 * @typedef {import('./core.js').Cut} Cut
 *
 * @typedef {object} Choice  the move on show, which is the only one that a press can play
 * @property {Cut} cut
 * @property {'mouse' | 'keyboard' | 'press' | 'hint' | 'chooser' | 'computer'} by
 *
 * @typedef {object} Question  which values a pasted text means
 * @property {string} doubt
 * @property {string[]} labels  of its readings
 * @property {number} reading  the one that is selected
 * @property {boolean} isAnswered  and the match is of that one
 */

/** What lasts only until the next move. */
export const NEW_TURN = {
    /** @type {Choice | null} */ choice: null,
    /** A column that must be in the picture. */ focus: 0,
    /** The chooser's two fields, as they were given. */ from: '',
    cells: '',
    moveError: '',
    copied: '',
};

const FIRST_STATE = {
    /** @type {import('./core.js').Match | null} null while none is open */ match: null,
    ...NEW_TURN,
    showsAllMoves: false,
    linkProblem: '',
    /** @type {import('./core.js').Match | null} a link's, up to its illegal move */ legalPart:
        null,

    // The form that starts a match.
    /** @type {import('./core.js').Rules} */ rules: FIRST_MATCH,
    valuesText: '',
    setupError: '',
    /** @type {Question | null} */ question: null,
};

/** @typedef {typeof FIRST_STATE} State */

/** @type {State} */
export let state = FIRST_STATE;

/** @type {((state: State) => void)[]} */
const watchers = [];

/** @param {(state: State) => void} watcher  is called after each update */
export function watch(watcher) {
    watchers.push(watcher);
}

/** @param {Partial<State>} changes */
export function update(changes) {
    state = { ...state, ...changes };
    for (const watcher of watchers) watcher(state);
}

/** Skips a piece of work while its arguments stay the same, so that focus and scrolling do too.
 * @template {unknown[]} Given
 * @param {(...given: Given) => void} work @returns {(...given: Given) => void} */
export function whenChanged(work) {
    /** @type {Given | null} */
    let last = null;
    return (...given) => {
        if (last?.every((each, i) => each === given[i])) return;
        last = given;
        work(...given);
    };
}
