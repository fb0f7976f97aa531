// The form that starts a new match.
import { backToLastGame, begin, reasonFor } from './address.js';
import { casesIn, games, valuesOfCase } from './core.js';
import { byId, fitToText, onEnter, onPress, say, setValue, showChosen } from './dom.js';
import { checked } from './match.js';
import { NEW_TURN, state, update, whenChanged } from './state.js';

/**
 * @typedef {import('./core.js').Rules} Rules
 * @typedef {import('./state.js').State} State
 */

/** @param {string} start @param {Rules} rules @returns {import('./core.js').Match} */
const newMatch = (start, { game, misere, youBegin }) =>
    checked({ start, game, misere, youBegin, moves: [] });

/** Starts a match from the text, or from the case that was chosen of it, or else asks which.
 * @param {Rules} rules @returns {'begun' | 'asked' | 'refused'} */
function submit(rules) {
    try {
        const text = state.valuesText;
        const cases = state.cases.length > 0 ? state.cases : casesIn(text);
        if (cases.length === 0) {
            begin(newMatch(text, rules), {});
        } else if (cases === state.cases && state.isReadingInUse) {
            begin(newMatch(valuesOfCase(text, state.reading), rules), {});
        } else {
            const reading = cases === state.cases ? state.reading : 0;
            update({ cases, reading, isReadingInUse: false, setupError: '' });
            byId('reading').focus();
            return 'asked';
        }
        return 'begun';
    } catch (error) {
        update({ setupError: `Cannot start: ${reasonFor(error)}.` });
        return 'refused';
    }
}

function submitAndShow() {
    if (submit(state.rules) === 'begun') byId('match').scrollIntoView({ block: 'nearest' });
}

/** A menu takes effect at once, so that the menus never belie the match on show. */
function changeRules() {
    const rules = {
        game: games.find(({ name }) => name === byId('game').value) ?? games[0],
        misere: byId('convention').value === 'misere',
        youBegin: byId('first').value === 'you',
    };
    const outcome = submit(rules);
    if (outcome === 'refused' && state.match)
        begin(newMatch(state.match.start, rules), { setupError: state.setupError });
    else if (outcome !== 'begun') update({ ...NEW_TURN, match: null, rules });
}

export function wireSetup() {
    byId('game').append(...games.map(({ name, title }) => new Option(title, name)));
    const field = byId('values');
    field.oninput = () => update({ valuesText: field.value, setupError: '', cases: [] });
    onEnter(field, submitAndShow);
    onPress('new-game', submitAndShow);
    onPress('last-game', backToLastGame);
    byId('reading').onchange = () =>
        update({ reading: Number(byId('reading').value), isReadingInUse: false, setupError: '' });
    onPress('use-reading', () => {
        update({ isReadingInUse: true });
        submitAndShow();
    });
    for (const id of ['game', 'convention', 'first']) byId(id).onchange = changeRules;
    for (const button of byId('examples').querySelectorAll('button'))
        button.onclick = () => {
            update({ valuesText: button.textContent ?? '', cases: [] });
            submitAndShow();
        };
}

const drawCases = whenChanged((/** @type {string[]} */ cases) => {
    const labels = [
        ...cases.map((each, i) => `Case ${i + 1}: ${each}`),
        'All the numbers as values',
    ];
    byId('reading').replaceChildren(...labels.map((label, i) => new Option(label, `${i}`)));
    byId('question').hidden = cases.length === 0;
});

const drawValues = whenChanged((/** @type {string} */ text, /** @type {number} */ width) => {
    setValue('values', text);
    byId('values-go-on').hidden = width > 0 && fitToText(byId('values'));
});

/** @param {State} now */
export function drawSetup({ rules, valuesText, setupError, cases, reading }) {
    setValue('game', rules.game.name);
    setValue('convention', rules.misere ? 'misere' : 'normal');
    setValue('first', rules.youBegin ? 'you' : 'computer');
    drawValues(valuesText, byId('values').offsetWidth);
    say('setup-error', setupError);
    drawCases(cases);
    showChosen('reading', `${reading}`);
    byId('last-game').hidden = !history.state?.lastGame;
}
