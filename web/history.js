// Changes the current match, and keeps the URL and the browser's history in step with it.
// Each match has one history entry.
import { IllegalMoveError, analyse, inputErrorMessage } from './core.js';
import { bringBoardIntoView, bringIntoView } from './focus.js';
import { formatLink, parseLink, quote } from './link.js';
import { normalise, rewind } from './match.js';
import { showMessage } from './messages.js';
import { NEW_TURN, state, update } from './state.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./state.js').State} State
 */

/** @param {Match} match @returns {string} */
export function urlOf(match) {
    return new URL(location.pathname + formatLink(match), location.href).href;
}

/** Writes the match into the URL. The history entry also gets what a URL does not hold: the last
 * game, and an ambiguous text with its question. */
export function saveToHistory() {
    const { match, lastGame, valuesText, question } = state;
    const entry = { lastGame, form: question && { valuesText, question } };
    history.replaceState(entry, '', match && urlOf(match));
}

/** @param {Match} match  The current match, with moves added or removed.
 * @param {Partial<State>} [changes]  Values to use instead of those in NEW_TURN. */
export function continueMatch(match, changes) {
    update({ ...NEW_TURN, match, ...changes });
    saveToHistory();
    if (analyse(match).ending) bringBoardIntoView();
}

/** @param {Match} match @param {Partial<State>} [formChanges] */
export function startMatch(match, formChanges) {
    const previous = state.match?.moves.length ? formatLink(state.match) : state.lastGame;
    const lastGame = previous === formatLink(match) ? null : previous;
    if (urlOf(match) !== location.href) history.pushState(null, '', urlOf(match));
    update({ ...NEW_TURN, match, lastGame, ...formChanges });
    saveToHistory();
}

/** @param {Match} linkedMatch @param {unknown} error @returns {string} */
function describeLinkError(linkedMatch, error) {
    if (!(error instanceof IllegalMoveError)) return inputErrorMessage(error);
    const notation = linkedMatch.moves[error.moveIndex];
    return `its move ${error.moveIndex + 1}, ${quote(notation)}, is not legal: ${error.message}`;
}

/** Opens the match in the URL. An invalid link leaves the current match as it is. If there is no
 * match yet, an invalid link fills in the form, so that the user can correct it. */
export function openLink() {
    const { match: linkedMatch, hasValues, errors, warnings } = parseLink(location);
    // The ignored part may have been the values, so the default values must not replace a match.
    if (state.match && !hasValues && warnings.length > 0) errors.push('it has no field “values”');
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
        sentences.push(`Part of this link was ignored: ${warnings.join('; ')}.`);

    if (!match && state.match) {
        sentences.push('Your game is unchanged.');
        update({ legalPrefix });
        saveToHistory();
    } else {
        update({
            ...NEW_TURN,
            match,
            legalPrefix,
            lastGame: history.state?.lastGame ?? null,
            pendingRules: linkedMatch,
            valuesText: (match ?? linkedMatch).initialValues,
            question: null,
            ...history.state?.form,
        });
    }
    showMessage('link-message', sentences.join(' '));
    if (legalPrefix) bringIntoView('open-legal-prefix');
}
