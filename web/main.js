// Wires the parts of the page together, and draws them all from the state.
import { addressOf, begin, goOn, openLink } from './history.js';
import { doubtAboutFields, drawChooser, wireChooser } from './move-picker.js';
import { byId, enable, onPress, say } from './dom.js';
import { afterMoves, undone } from './match.js';
import { drawSetup, wireSetup } from './new-game-form.js';
import { state, update, watch, whenChanged } from './state.js';
import { drawStory } from './status.js';
import { drawTurn, keepChoiceInSight, letComputerMove, wireTurn } from './turn.js';
import { drawRules } from './explanation.js';

const drawNewRules = whenChanged(drawRules);
const drawNewStory = whenChanged(drawStory);

/** @param {import('./state.js').State} now */
function draw(now) {
    const { match } = now;
    document.body.dataset.open = `${match !== null}`;
    byId('cannot-start').hidden = true; // a slow start may end after the page has loaded
    say('link-problem', now.linkProblem);
    say('copied', now.copied);
    drawSetup(now);
    if (!match) return;
    drawNewRules(match.game, match.misere);
    drawNewStory(match, now.showsAllMoves);
    drawTurn(match, now, doubtAboutFields(now));
    drawChooser(match, now);
    enable('undo', undone(match));
    enable('again', match.moves.length > 0 || match.isPlayedOut);
}

async function copyLink() {
    if (!state.match) return;
    const link = addressOf(state.match);
    try {
        await navigator.clipboard.writeText(link);
        update({ copied: 'The link to this game is copied.' });
    } catch {
        update({ copied: `Copy this link: ${link}` });
    }
}

/** A key that is held would play move after move. Only the count of cells may run on.
 * @param {KeyboardEvent} event */
function ignoreHeldEnter(event) {
    const counts = event.target instanceof Element && event.target.matches('#fewer, #more');
    if (event.key !== 'Enter' || !event.repeat || counts) return;
    event.preventDefault();
    event.stopPropagation();
}

wireSetup();
wireTurn();
wireChooser();
onPress('undo', () => state.match && goOn(undone(state.match) ?? state.match));
onPress('again', () => state.match && begin(afterMoves(state.match, 0), {}));
onPress('play-out', () => state.match && goOn({ ...state.match, isPlayedOut: true }));
onPress('all-moves', () => update({ showsAllMoves: !state.showsAllMoves }));
onPress('copy', copyLink);
window.addEventListener('keydown', ignoreHeldEnter, { capture: true });
window.onpopstate = openLink;
window.onresize = keepChoiceInSight;
watch(draw);
watch(({ match }) => letComputerMove(match));
openLink();
