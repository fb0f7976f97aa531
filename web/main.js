// The page's entry point. It attaches the event handlers, and redraws the page after each update.
import { byId, onClick, setEnabled, setText } from './dom.js';
import { drawRules } from './explanation.js';
import { continueMatch, openLink, startMatch, urlOf } from './history.js';
import { rewind, undo } from './match.js';
import { drawMovePicker, initMovePicker, pickerError } from './move-picker.js';
import { drawNewGameForm, initNewGameForm } from './new-game-form.js';
import { skipIfUnchanged, state, subscribe, update } from './state.js';
import { drawStatus } from './status.js';
import { drawTurn, initTurnControls, onResize, scheduleComputerMove } from './turn.js';

const drawRulesIfChanged = skipIfUnchanged(drawRules);
const drawStatusIfChanged = skipIfUnchanged(drawStatus);

function draw() {
    const { match } = state;
    document.body.dataset.hasMatch = `${match !== null}`;
    // page.html shows this error if the load event fires before the first draw().
    byId('cannot-start').hidden = true;
    setText('link-message', state.linkMessage);
    setText('copy-message', state.copyMessage);
    drawNewGameForm();
    if (!match) return;
    drawRulesIfChanged(match.game, match.misere);
    drawStatusIfChanged(match, state.showsAllMoves);
    drawTurn(match, pickerError());
    drawMovePicker(match);
    setEnabled('undo', undo(match) !== null);
    setEnabled('restart', match.moves.length > 0 || Boolean(match.isPlayedOut));
}

async function copyLink() {
    if (!state.match) return;
    const url = urlOf(state.match);
    try {
        await navigator.clipboard.writeText(url);
        update({ copyMessage: 'The link to this game is copied.' });
    } catch {
        update({ copyMessage: `Copy this link: ${url}` });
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

initNewGameForm();
initTurnControls();
initMovePicker();
onClick('undo', () => state.match && continueMatch(undo(state.match) ?? state.match));
onClick('restart', () => state.match && startMatch(rewind(state.match, 0), {}));
onClick('play-out', () => state.match && continueMatch({ ...state.match, isPlayedOut: true }));
onClick('all-moves', () => update({ showsAllMoves: !state.showsAllMoves }));
onClick('copy', copyLink);
window.addEventListener('keydown', ignoreRepeatedEnter, { capture: true });
window.onpopstate = openLink;
window.onresize = onResize;
subscribe(draw);
subscribe(() => scheduleComputerMove(state.match));
openLink();
