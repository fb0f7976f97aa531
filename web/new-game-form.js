// The form that starts a new match.
import { games, inputErrorMessage, listReadings, valuesOfReading } from './core.js';
import { byId, insertLongTextsAtOnce, onClick, onEnter, resizeToFitText } from './dom.js';
import { setText, setValue, setWrappingSelect } from './dom.js';
import { bringBoardIntoView, bringIntoView } from './focus.js';
import { saveToHistory, startMatch } from './history.js';
import { parseLink } from './link.js';
import { normalise } from './match.js';
import { showMessage } from './messages.js';
import { skipIfUnchanged, state, update } from './state.js';

/**
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./core.js').Rules} Rules
 * @typedef {import('./state.js').Question} Question
 */

/** @param {string} initialValues @param {Rules} rules @returns {Match} */
function newMatch(initialValues, { game, misere, userMovesFirst }) {
    return normalise({ initialValues, game, misere, userMovesFirst, moves: [] });
}

/** @returns {boolean} */
function isQuestionOpen() {
    return state.question !== null && !state.question.isAnswered;
}

/** The menus show the rules of the current match, unless another match is waiting to start.
 * @returns {Rules} */
function rulesInMenus() {
    return !state.match || isQuestionOpen() ? state.pendingRules : state.match;
}

/** @param {Question} question @param {Rules} rules */
function ask(question, rules) {
    update({ question: { ...question, isAnswered: false }, pendingRules: rules });
    saveToHistory();
    showMessage('form-error', '');
    bringIntoView('question');
}

/** Starts a match from the Values field. If the text is ambiguous and `hasAnswer` is false, asks
 * the user which reading they mean instead.
 * @param {Rules} rules @param {boolean} hasAnswer @returns {'started' | 'asked' | 'failed'} */
function submit(rules, hasAnswer) {
    try {
        const { valuesText } = state;
        const question = state.question ?? {
            ...listReadings(valuesText),
            readingIndex: 0,
            isAnswered: false,
        };
        if (question.ambiguity && !hasAnswer) {
            ask(question, rules);
            return 'asked';
        }
        const match = newMatch(valuesOfReading(valuesText, question.readingIndex), rules);
        startMatch(match, { question: hasAnswer ? { ...question, isAnswered: true } : null });
        return 'started';
    } catch (error) {
        update({ pendingRules: rules });
        const reassurance = state.match ? ' Your game is unchanged.' : '';
        showMessage('form-error', `Cannot start: ${inputErrorMessage(error)}.${reassurance}`);
        return 'failed';
    }
}

/** Always asks about an ambiguous text again, so the user can pick another case of the input. */
function onNewGame() {
    const outcome = submit(rulesInMenus(), false);
    if (outcome === 'started') bringBoardIntoView();
    if (outcome === 'asked') byId('reading').focus();
}

function onAnswer() {
    if (submit(rulesInMenus(), true) === 'started') bringBoardIntoView();
}

/** A menu starts a match at once. If a question is open, the menu takes effect with the answer.
 * If the start fails, the menus return to the rules of the current match. */
function onRulesChanged() {
    const rules = {
        game: games.find(({ name }) => name === byId('game').value) ?? games[0],
        misere: byId('convention').value === 'misere',
        userMovesFirst: byId('first').value === 'you',
    };
    submit(rules, state.question?.isAnswered ?? false);
}

/** @param {string} valuesText */
function setValuesText(valuesText) {
    update({ valuesText, question: null });
    showMessage('form-error', '');
}

function onReadingChanged() {
    const readingIndex = Number(byId('reading').value);
    if (state.question) update({ question: { ...state.question, readingIndex } });
    showMessage('form-error', '');
}

/** @param {Match} match */
function resume(match) {
    startMatch(match, { valuesText: match.initialValues, question: null });
    bringBoardIntoView();
}

function resumeLastGame() {
    if (state.lastGame) resume(normalise(parseLink({ hash: state.lastGame, search: '' }).match));
}

export function initNewGameForm() {
    byId('game').append(...games.map(({ name, title }) => new Option(title, name)));
    for (const id of ['game', 'convention', 'first']) byId(id).onchange = onRulesChanged;
    byId('values').oninput = () => setValuesText(byId('values').value);
    insertLongTextsAtOnce('values');
    onEnter('values', onNewGame);
    onClick('new-game', onNewGame);
    byId('reading').onchange = onReadingChanged;
    onClick('use-reading', onAnswer);
    onClick('last-game', resumeLastGame);
    onClick('open-legal-prefix', () => state.legalPrefix && resume(state.legalPrefix));
    for (const button of byId('examples').querySelectorAll('button'))
        button.onclick = () => {
            setValuesText(button.textContent ?? '');
            onNewGame();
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

/** The width is an argument because a new width changes the line breaks, and so the height. */
const drawValuesField = skipIfUnchanged(
    /** @param {string} text @param {number} width */
    (text, width) => {
        setValue('values', text);
        byId('values-overflow-note').hidden = width > 0 && resizeToFitText(byId('values'));
    },
);

export function drawNewGameForm() {
    const { valuesText, question, legalPrefix, lastGame } = state;
    const rules = rulesInMenus();
    setValue('game', rules.game.name);
    setValue('convention', rules.misere ? 'misere' : 'normal');
    setValue('first', rules.userMovesFirst ? 'you' : 'computer');
    drawValuesField(valuesText, byId('values').offsetWidth);
    byId('question').hidden = !isQuestionOpen();
    setText(
        'ambiguity',
        question ? `This text can be read in more than one way: ${question.ambiguity}.` : '',
    );
    drawReadings(question?.labels);
    setWrappingSelect('reading', `${question?.readingIndex}`);
    byId('open-legal-prefix').hidden = !legalPrefix;
    setText('open-legal-prefix', legalPrefixLabel(legalPrefix?.moves.length ?? 0));
    byId('last-game').hidden = !lastGame;
}
