// The form that starts a new match.
import { games, inputErrorMessage, listReadings, valuesOfReading } from './core.js';
import { byId, onClick, onEnter, resizeToFitText } from './dom.js';
import { setText, setValue, setWrappingSelect } from './dom.js';
import { reopenLastGame, savePastedText, startMatch } from './history.js';
import { normalise } from './match.js';
import { skipIfUnchanged, state, update } from './state.js';

/**
 * @typedef {import('./core.js').Rules} Rules
 * @typedef {import('./state.js').Question} Question
 */

/** @param {string} initialValues @param {Rules} rules @returns {import('./core.js').Match} */
function newMatch(initialValues, { game, misere, userMovesFirst }) {
    return normalise({ initialValues, game, misere, userMovesFirst, moves: [] });
}

/** Starts a match from the Values field. If the text is ambiguous, asks the user first.
 * @param {Rules} rules @returns {'started' | 'asked' | 'failed'} */
function submit(rules) {
    try {
        const { valuesText } = state;
        const question = state.question ?? {
            ...listReadings(valuesText),
            readingIndex: 0,
            isAnswered: false,
        };
        if (!question.ambiguity || question.isAnswered) {
            startMatch(newMatch(valuesOfReading(valuesText, question.readingIndex), rules), {});
            return 'started';
        }
        update({ question, formRules: rules, formError: '' });
        savePastedText();
        return 'asked';
    } catch (error) {
        update({ formError: `Cannot start: ${inputErrorMessage(error)}.` });
        return 'failed';
    }
}

/** Scrolls to the result, because on a phone the result may be off the screen. */
function submitAndScroll() {
    const outcome = submit(state.formRules);
    const resultIds = { started: 'match', asked: 'question', failed: 'form-error' };
    byId(resultIds[outcome]).scrollIntoView({ block: 'nearest' });
    if (outcome === 'asked') byId('reading').focus();
}

/** A menu takes effect at once. If a question is open, the menu takes effect with the answer. */
function onRulesChanged() {
    const rules = {
        game: games.find(({ name }) => name === byId('game').value) ?? games[0],
        misere: byId('convention').value === 'misere',
        userMovesFirst: byId('first').value === 'you',
    };
    if (submit(rules) !== 'failed') return;
    // The Values field is invalid, so apply the rules to the values of the current match.
    const { match, formError } = state;
    if (match) startMatch(newMatch(match.initialValues, rules), { formError });
    else update({ formRules: rules });
}

/** @param {Partial<Question>} changes */
function updateQuestion(changes) {
    if (state.question) update({ question: { ...state.question, ...changes }, formError: '' });
}

function openLegalPrefix() {
    const { legalPrefix } = state;
    if (legalPrefix) startMatch(legalPrefix, { valuesText: legalPrefix.initialValues });
}

export function initNewGameForm() {
    byId('game').append(...games.map(({ name, title }) => new Option(title, name)));
    byId('values').oninput = () =>
        update({ valuesText: byId('values').value, formError: '', question: null });
    onEnter('values', submitAndScroll);
    onClick('new-game', submitAndScroll);
    onClick('last-game', reopenLastGame);
    onClick('open-legal-prefix', openLegalPrefix);
    byId('reading').onchange = () =>
        updateQuestion({ readingIndex: Number(byId('reading').value), isAnswered: false });
    onClick('use-reading', () => {
        updateQuestion({ isAnswered: true });
        submitAndScroll();
    });
    for (const id of ['game', 'convention', 'first']) byId(id).onchange = onRulesChanged;
    for (const button of byId('examples').querySelectorAll('button'))
        button.onclick = () => {
            update({ valuesText: button.textContent ?? '', question: null });
            submitAndScroll();
        };
}

const drawReadings = skipIfUnchanged((/** @type {string[] | undefined} */ labels) => {
    const options = (labels ?? []).map((label, index) => new Option(label, `${index}`));
    byId('reading').replaceChildren(...options);
});

/** @param {number} moveCount @returns {string} */
function legalPrefixLabel(moveCount) {
    if (moveCount === 0) return 'Open it with no moves';
    return moveCount === 1 ? 'Open its first move' : `Open its first ${moveCount} moves`;
}

/** The field's width is an argument so that the field is resized when its text wraps anew. */
const drawValuesField = skipIfUnchanged(
    /** @param {string} text @param {number} width */
    (text, width) => {
        setValue('values', text);
        byId('values-overflow-note').hidden = width > 0 && resizeToFitText(byId('values'));
    },
);

export function drawNewGameForm() {
    const { formRules, valuesText, formError, question, legalPrefix } = state;
    setValue('game', formRules.game.name);
    setValue('convention', formRules.misere ? 'misere' : 'normal');
    setValue('first', formRules.userMovesFirst ? 'you' : 'computer');
    drawValuesField(valuesText, byId('values').offsetWidth);
    setText('form-error', formError);
    byId('question').hidden = !question;
    setText('ambiguity', question ? `These values are unclear: ${question.ambiguity}.` : '');
    drawReadings(question?.labels);
    setWrappingSelect('reading', `${question?.readingIndex}`);
    byId('open-legal-prefix').hidden = !legalPrefix;
    setText('open-legal-prefix', legalPrefixLabel(legalPrefix?.moves.length ?? 0));
    byId('last-game').hidden = !history.state?.lastGame;
}
