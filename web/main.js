// The page's entry point. It attaches the event handlers, and redraws the page after each update.
import { analyse } from './core.js';
import { byId, initDisclosures, onClick, setEnabled } from './dom.js';
import { drawRules } from './explanation.js';
import { bringBoardIntoView, initFocus, redrawKeepingFocus, resizeKeepingFocus } from './focus.js';
import { continueMatch, openLink, startMatch, urlOf } from './history.js';
import { initInputDevice } from './input-device.js';
import { rewind, undo } from './match.js';
import { drawMessages, showMessage } from './messages.js';
import { drawMovePicker, initMovePicker, pickerError } from './move-picker.js';
import { drawNewGameForm, initNewGameForm } from './new-game-form.js';
import { skipIfUnchanged, state, subscribe, update } from './state.js';
import { drawStatus } from './status.js';
import { drawTurn, initTurnControls, onResize, scheduleComputerMove } from './turn.js';

const drawRulesIfChanged = skipIfUnchanged(drawRules);
const drawStatusIfChanged = skipIfUnchanged(drawStatus);

/** @param {import('./core.js').Match} match */
function drawMatch(match) {
    drawRulesIfChanged(match.game, match.misere);
    drawStatusIfChanged(match, state.showsAllMoves);
    drawMovePicker(match);
    drawTurn(match, pickerError());
    setEnabled('undo', undo(match) !== null);
    setEnabled('restart', match.moves.length > 0 || Boolean(match.isPlayedOut));
}

function draw() {
    document.body.dataset.hasMatch = `${state.match !== null}`;
    // page.html shows this error if the load event fires before the first draw().
    byId('cannot-start').hidden = true;
    drawMessages();
    drawNewGameForm();
    if (state.match) drawMatch(state.match);
}

function goBackToMistake() {
    const { match } = state;
    const ending = match && analyse(match).ending;
    if (!ending) return;
    startMatch(rewind(match, ending.mistakeNumber - 1));
    bringBoardIntoView();
}

async function copyLink() {
    if (!state.match) return;
    const url = urlOf(state.match);
    try {
        await navigator.clipboard.writeText(url);
        showMessage('copy-message', 'The link is copied to the clipboard.');
    } catch {
        showMessage('copy-message', `Copy this link: ${url}`);
    }
}

/** Holding Enter down would play one move after another. Only the − and + buttons may repeat.
 * @param {KeyboardEvent} event */
function ignoreRepeatedEnter(event) {
    const mayRepeat = event.target instanceof Element && event.target.matches('#fewer, #more');
    if (event.key !== 'Enter' || !event.repeat || mayRepeat) return;
    event.preventDefault();
    event.stopPropagation();
}

initInputDevice();
initFocus();
initDisclosures();
initNewGameForm();
initTurnControls();
initMovePicker();
onClick('undo', () => state.match && continueMatch(undo(state.match) ?? state.match));
onClick('restart', () => state.match && startMatch(rewind(state.match, 0)));
onClick('go-back', goBackToMistake);
onClick('play-out', () => state.match && continueMatch({ ...state.match, isPlayedOut: true }));
onClick('all-moves', () => update({ showsAllMoves: !state.showsAllMoves }));
onClick('copy', copyLink);
window.addEventListener('keydown', ignoreRepeatedEnter, { capture: true });
window.onpopstate = openLink;
window.onresize = () => resizeKeepingFocus(onResize);
subscribe(() => redrawKeepingFocus(draw));
subscribe(() => scheduleComputerMove(state.match));
openLink();
