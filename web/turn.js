// One turn: pointing at a move, choosing it and playing it, whether you or the computer does so.
import { begin, goOn, reasonFor } from './history.js';
import { clearBoard, fitOf, markCells, paintLiveBoard } from './board.js';
import { pictureOf, previewOf, standingOf } from './core.js';
import { byId, enable, fitToText, onEnter, onPress, say } from './dom.js';
import { afterMoves, checked, isYourMove } from './match.js';
import { state, update, whenChanged } from './state.js';
import { endingOf } from './status.js';
import { drawSum } from './explanation.js';

/**
 * @typedef {import('./core.js').Cut} Cut
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./state.js').Choice} Choice
 */

// Long enough to see your own move, and then to read the computer's.
const PONDER_MS = 400;
const SHOW_MOVE_MS = 900;

const board = byId('board');

/** @param {Match} match @returns {import('./board.js').Fit} */
const fitFor = (match) => fitOf(board, standingOf(match).allValues.at(-1)?.length ?? 1);

/** @param {Match} match @param {Cut} cut @returns {import('./core.js').Preview} */
const preview = (match, cut) =>
    previewOf(match, { side: fitFor(match).side, focus: state.focus }, cut);

/** A move that is only pointed at goes when the pointer does. @param {Choice | null} choice */
const isPointedAt = (choice) => choice?.by === 'mouse' || choice?.by === 'keyboard';

/** @param {Choice | null} choice @returns {boolean} whether you have settled on it */
const isChosen = (choice) => choice !== null && !isPointedAt(choice) && choice.by !== 'computer';

/** The picture is folded anew if the move is out of sight.
 * @param {Match} match @param {Cut} cut @returns {number} */
const focusFor = (match, cut) => (preview(match, cut).taken.length > 0 ? state.focus : cut.column);

/** @param {Choice} choice @param {string} [cells]  as they were typed */
export function choose(choice, cells = choice.cut.cells) {
    if (!state.match) return;
    update({
        choice,
        focus: focusFor(state.match, choice.cut),
        from: isChosen(choice) ? `${choice.cut.column}` : '',
        cells: isChosen(choice) ? cells : '',
    });
}

export function keepChoiceInSight() {
    const { match, choice } = state;
    update(match && choice ? { focus: focusFor(match, choice.cut) } : {});
}

const dismiss = () => update({ choice: null, from: '', cells: '' });

/** The one way in which a move is played, unless it is typed. */
function playChoice() {
    const { match, choice } = state;
    if (match && choice)
        goOn({ ...match, moves: [...match.moves, preview(match, choice.cut).code] });
}

/** A hint and the chooser's move stay on show, wherever the pointer goes.
 * @param {Cut} cut @param {'mouse' | 'keyboard'} by */
function point(cut, by) {
    const { match, choice } = state;
    const mayGo = !choice || isPointedAt(choice) || choice.by === 'press';
    const isOnShow = JSON.stringify(choice?.cut) === JSON.stringify(cut);
    if (isYourMove(match) && mayGo && !isOnShow) choose({ cut, by });
}

/** @param {'mouse' | 'keyboard'} by */
function leave(by) {
    if (state.choice?.by === by) dismiss();
}

/** A press plays the move on show if it falls on that move's mark, and else shows its own. So a
 * mouse plays at once, having shown the move on its way, and a finger takes two presses.
 * @param {Cut} cut @param {number} cell  in the picture on show */
function press(cut, cell) {
    const { match, choice } = state;
    if (!match || !isYourMove(match)) return;
    const shown = choice && preview(match, choice.cut);
    const meansIt = choice?.by === 'hint' || shown?.code === preview(match, cut).code;
    if (meansIt && shown?.taken.includes(cell)) playChoice();
    else choose({ cut, by: 'press' });
}

function playTyped() {
    const { match } = state;
    if (!match || !isYourMove(match)) return;
    try {
        goOn(checked({ ...match, moves: [...match.moves, byId('move').value] }));
        byId('move').value = '';
        fitToText(byId('move'));
    } catch (error) {
        update({ moveError: `Not a legal move: ${reasonFor(error)}.` });
    }
}

function hintOrDismiss() {
    const best = state.match && standingOf(state.match).best;
    if (isChosen(state.choice)) dismiss();
    else if (best) choose({ cut: best, by: 'hint' });
}

export function wireTurn() {
    onPress('hint', hintOrDismiss);
    onPress('play', playChoice);
    onPress('play-typed', playTyped);
    onEnter(byId('move'), playTyped);
    byId('move').oninput = () => {
        fitToText(byId('move'));
        update({ moveError: '' });
    };
    document.body.addEventListener('keydown', ({ key }) => {
        if (key === 'Escape' && isYourMove(state.match)) dismiss();
    });
}

let timer = 0;

/** Any change of the match calls off the move that the computer was about to make. */
export const letComputerMove = whenChanged((/** @type {Match | null} */ match) => {
    clearTimeout(timer);
    const standing = match && standingOf(match);
    const cut = standing?.best;
    if (!cut || standing.yourTurn) return;
    timer = window.setTimeout(() => {
        choose({ cut, by: 'computer' });
        timer = window.setTimeout(playChoice, SHOW_MOVE_MS);
    }, PONDER_MS);
});

/** Painting moves the keyboard's focus, which points at a cell. That must wait for the drawing to end.
 * @type {import('./board.js').BoardActions} */
const actions = {
    point: (cut, by) => queueMicrotask(() => point(cut, by)),
    leave: (by) => queueMicrotask(() => leave(by)),
    press,
};

const drawBoard = whenChanged(
    /** @param {Match} match @param {number} focus @param {string} fitAsText */
    (match, focus, fitAsText) => {
        const fit = JSON.parse(fitAsText);
        const standing = standingOf(match);
        const picture = pictureOf(match, { side: fit.side, focus });
        if (standing.ending) {
            clearBoard(board);
            board.append(endingOf(standing, (moves) => begin(afterMoves(match, moves), {})));
        } else {
            paintLiveBoard(board, picture, fit, isYourMove(match) ? actions : null);
        }
        drawSum(picture);
        say('folding', standing.ending ? '' : picture.note);
    },
);

/** @param {Match} match @param {Choice} choice @param {import('./core.js').Preview} move
 * @returns {string} */
function moveInWords(match, { by }, { words, leaves, share }) {
    const { moverWins, bestReason } = standingOf(match);
    const leads = {
        mouse: 'This would',
        keyboard: 'This would',
        press: 'Press again to',
        hint: moverWins
            ? `Hint: ${bestReason} To do so,`
            : `No move wins. ${bestReason} To play on,`,
        chooser: 'Press Play to',
        computer: 'The computer will',
    };
    return `${leads[by]} ${words}. ${share && `${share} `}That leaves ${leaves}.`;
}

/** @param {Match} match @param {import('./state.js').State} now
 * @param {string} doubt  about the chooser's fields, or "" */
export function drawTurn(match, { choice, focus, moveError }, doubt) {
    drawBoard(match, focus, JSON.stringify(fitFor(match)));
    const yours = isYourMove(match);
    const move = choice && preview(match, choice.cut);
    markCells(board, move?.taken ?? []);
    say('preview', choice && move ? moveInWords(match, choice, move) : doubt);
    say('hint', isChosen(choice) ? 'Cancel' : 'Hint');
    say('move-error', moveError);
    enable('hint', yours);
    enable('play', isChosen(choice));
    enable('play-typed', yours);
}
