// Changes the current match, and keeps the URL and the browser's history in step with it.
// Each match has one history entry. The entry's state holds what the URL does not:
//
//     lastGame   the link to the previous match that had moves
//     pasted     an ambiguous text from the Values field, with its question
import { IllegalMoveError, inputErrorMessage } from './core.js';
import { formatLink, parseLink } from './link.js';
import { normalise, rewind } from './match.js';
import { NEW_TURN, state, update } from './state.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./state.js').State} State
 */

/** @param {Match} match @returns {string} */
export function urlOf(match) {
    return new URL(location.pathname + formatLink(match), location.href).href;
}

/** @param {Match} match  The current match, with moves added or removed. */
export function continueMatch(match) {
    history.replaceState(history.state, '', urlOf(match));
    update({ ...NEW_TURN, match });
}

/** @param {Pick<State, 'valuesText' | 'question'>} form */
function pastedEntry({ valuesText, question }) {
    return question ? { valuesText, question } : null;
}

export function savePastedText() {
    history.replaceState({ ...history.state, pasted: pastedEntry(state) }, '');
}

/** @param {Match} match @param {Partial<State>} formChanges */
export function startMatch(match, formChanges) {
    const lastGame = state.match?.moves.length ? formatLink(state.match) : history.state?.lastGame;
    const entry = {
        lastGame: lastGame === formatLink(match) ? null : lastGame,
        pasted: pastedEntry({ ...state, ...formChanges }),
    };
    if (urlOf(match) === location.href) history.replaceState(entry, '');
    else history.pushState(entry, '', urlOf(match));
    const noErrors = { linkMessage: '', legalPrefix: null, formError: '' };
    update({ ...NEW_TURN, ...noErrors, match, formRules: match, ...formChanges });
}

export function reopenLastGame() {
    const match = normalise(parseLink({ hash: history.state.lastGame, search: '' }).match);
    startMatch(match, { valuesText: match.initialValues, question: null });
}

/** @param {Match} linkedMatch @param {unknown} error @returns {string} */
function describeLinkError(linkedMatch, error) {
    if (!(error instanceof IllegalMoveError)) return inputErrorMessage(error);
    const notation = linkedMatch.moves[error.moveIndex];
    return `its move ${error.moveIndex + 1}, “${notation}”, is not legal: ${error.message}`;
}

/** Opens the match in the URL. An invalid link still fills in the form, so it can be corrected. */
export function openLink() {
    const { match: linkedMatch, errors, warnings } = parseLink(location);
    let match = null;
    let legalPrefix = null;
    try {
        if (errors.length === 0) match = normalise(linkedMatch);
    } catch (error) {
        errors.push(describeLinkError(linkedMatch, error));
        if (error instanceof IllegalMoveError)
            legalPrefix = normalise(rewind(linkedMatch, error.moveIndex));
    }
    const sentences = [];
    if (errors.length > 0) sentences.push(`Cannot open this link: ${errors.join('; ')}.`);
    if (warnings.length > 0)
        sentences.push(`Part of this link was left out: ${warnings.join('; ')}.`);
    update({
        ...NEW_TURN,
        match,
        linkMessage: sentences.join(' '),
        legalPrefix,
        formRules: linkedMatch,
        valuesText: (match ?? linkedMatch).initialValues,
        formError: '',
        question: null,
        ...history.state?.pasted,
    });
}
