// Opens matches, and keeps the address and the browser's history in step with them.
import { MoveRefusal, Refusal } from './core.js';
import { linkTo, readLink } from './link.js';
import { afterMoves, checked } from './match.js';
import { NEW_TURN, state, update } from './state.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./state.js').State} State
 */

/** @param {Match} match @returns {string} */
export const addressOf = (match) => new URL(location.pathname + linkTo(match), location.href).href;

/** @param {unknown} error @returns {string} why the user's text was refused */
export function reasonFor(error) {
    if (!(error instanceof Refusal)) throw error;
    return error.message;
}

/** @param {Match} next  the same match, with other moves */
export function goOn(next) {
    history.replaceState(history.state, '', addressOf(next));
    update({ ...NEW_TURN, match: next });
}

/** A pasted text that needed a question is not in the address, so the history keeps it.
 * @param {Pick<State, 'valuesText' | 'question'>} form */
const pastedIn = ({ valuesText, question }) => (question ? { valuesText, question } : null);

export function rememberPasted() {
    history.replaceState({ ...history.state, pasted: pastedIn(state) }, '');
}

/** A new match is a new entry in the browser's history, and remembers the last that had moves.
 * @param {Match} next @param {Partial<State>} form */
export function begin(next, form) {
    const link = linkTo(next);
    const last = state.match?.moves.length ? linkTo(state.match) : history.state?.lastGame;
    const entry = {
        lastGame: last === link ? null : last,
        pasted: pastedIn({ ...state, ...form }),
    };
    if (addressOf(next) === location.href) history.replaceState(entry, '');
    else history.pushState(entry, '', addressOf(next));
    const noProblems = { linkProblem: '', legalPart: null, setupError: '' };
    update({ ...NEW_TURN, ...noProblems, match: next, rules: next, ...form });
}

export function backToLastGame() {
    const last = checked(readLink({ hash: history.state.lastGame, search: '' }).match);
    begin(last, { valuesText: last.start, question: null });
}

/** @param {Match} linked @param {unknown} error @returns {string} */
function faultIn(linked, error) {
    if (!(error instanceof MoveRefusal)) return reasonFor(error);
    return `its move ${error.index + 1}, “${linked.moves[error.index]}”, is not legal: ${error.message}`;
}

/** Whatever is wrong with a link, the form gets all that could be read of it. */
export function openLink() {
    const { match: linked, faults, doubts } = readLink(location);
    let match = null;
    let legalPart = null;
    try {
        match = faults.length === 0 ? checked(linked) : null;
    } catch (error) {
        faults.push(faultIn(linked, error));
        if (error instanceof MoveRefusal) legalPart = checked(afterMoves(linked, error.index));
    }
    const problems = [];
    if (faults.length > 0) problems.push(`Cannot open this link: ${faults.join('; ')}.`);
    if (doubts.length > 0) problems.push(`Part of this link was left out: ${doubts.join('; ')}.`);
    update({
        ...NEW_TURN,
        match,
        linkProblem: problems.join(' '),
        legalPart,
        rules: linked,
        valuesText: (match ?? linked).start,
        setupError: '',
        question: null,
        ...history.state?.pasted,
    });
}
