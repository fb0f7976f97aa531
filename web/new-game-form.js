// The form that starts a new match.
import { backToLastGame, begin, reasonFor, rememberPasted } from './history.js';
import { games, readingsOf, valuesOfReading } from './core.js';
import { byId, fitToText, onEnter, onPress, say, setValue, showChosen } from './dom.js';
import { checked } from './match.js';
import { state, update, whenChanged } from './state.js';

/**
 * @typedef {import('./core.js').Rules} Rules
 * @typedef {import('./state.js').Question} Question
 * @typedef {import('./state.js').State} State
 */

/** @param {string} start @param {Rules} rules @returns {import('./core.js').Match} */
const newMatch = (start, { game, misere, youBegin }) =>
    checked({ start, game, misere, youBegin, moves: [] });

/** Starts a match from the text, or from the reading that was chosen of it, or else asks which.
 * @param {Rules} rules @returns {'begun' | 'asked' | 'refused'} */
function submit(rules) {
    try {
        const { valuesText } = state;
        const question = state.question ?? {
            ...readingsOf(valuesText),
            reading: 0,
            isAnswered: false,
        };
        if (!question.doubt || question.isAnswered) {
            begin(newMatch(valuesOfReading(valuesText, question.reading), rules), {});
            return 'begun';
        }
        update({ question, rules, setupError: '' });
        rememberPasted();
        return 'asked';
    } catch (error) {
        update({ setupError: `Cannot start: ${reasonFor(error)}.` });
        return 'refused';
    }
}

/** Whatever comes of it may lie off the screen of a phone. */
function submitAndShow() {
    const outcome = submit(state.rules);
    const ids = { begun: 'match', asked: 'question', refused: 'setup-error' };
    byId(ids[outcome]).scrollIntoView({ block: 'nearest' });
    if (outcome === 'asked') byId('reading').focus();
}

/** A menu takes effect at once, or else as soon as the question is answered. */
function changeRules() {
    const rules = {
        game: games.find(({ name }) => name === byId('game').value) ?? games[0],
        misere: byId('convention').value === 'misere',
        youBegin: byId('first').value === 'you',
    };
    if (submit(rules) !== 'refused') return;
    if (state.match) begin(newMatch(state.match.start, rules), { setupError: state.setupError });
    else update({ rules });
}

/** @param {Partial<Question>} changes */
function updateQuestion(changes) {
    if (state.question) update({ question: { ...state.question, ...changes }, setupError: '' });
}

export function wireSetup() {
    byId('game').append(...games.map(({ name, title }) => new Option(title, name)));
    const field = byId('values');
    field.oninput = () => update({ valuesText: field.value, setupError: '', question: null });
    onEnter(field, submitAndShow);
    onPress('new-game', submitAndShow);
    onPress('last-game', backToLastGame);
    onPress(
        'legal-part',
        () => state.legalPart && begin(state.legalPart, { valuesText: state.legalPart.start }),
    );
    byId('reading').onchange = () =>
        updateQuestion({ reading: Number(byId('reading').value), isAnswered: false });
    onPress('use-reading', () => {
        updateQuestion({ isAnswered: true });
        submitAndShow();
    });
    for (const id of ['game', 'convention', 'first']) byId(id).onchange = changeRules;
    for (const button of byId('examples').querySelectorAll('button'))
        button.onclick = () => {
            update({ valuesText: button.textContent ?? '', question: null });
            submitAndShow();
        };
}

const drawReadings = whenChanged((/** @type {string[] | undefined} */ labels) => {
    byId('reading').replaceChildren(...(labels ?? []).map((label, i) => new Option(label, `${i}`)));
});

/** @param {number} count  of moves @returns {string} */
function offerOf(count) {
    if (count === 0) return 'Open it with no moves';
    return count === 1 ? 'Open its first move' : `Open its first ${count} moves`;
}

const drawValues = whenChanged((/** @type {string} */ text, /** @type {number} */ width) => {
    setValue('values', text);
    byId('values-go-on').hidden = width > 0 && fitToText(byId('values'));
});

/** @param {State} now */
export function drawSetup({ rules, valuesText, setupError, question, legalPart }) {
    setValue('game', rules.game.name);
    setValue('convention', rules.misere ? 'misere' : 'normal');
    setValue('first', rules.youBegin ? 'you' : 'computer');
    drawValues(valuesText, byId('values').offsetWidth);
    say('setup-error', setupError);
    byId('question').hidden = !question;
    say('doubt', question ? `These values are unclear: ${question.doubt}.` : '');
    drawReadings(question?.labels);
    showChosen('reading', `${question?.reading}`);
    byId('legal-part').hidden = !legalPart;
    say('legal-part', offerOf(legalPart?.moves.length ?? 0));
    byId('last-game').hidden = !history.state?.lastGame;
}
