// One turn: pointing at a move, choosing it and playing it, whether you or the computer does so.
import { goOn, reasonFor } from './address.js';
import { clearBoard, fitOf, markCells, paintLiveBoard } from './board.js';
import { pictureOf, previewOf, standingOf } from './core.js';
import { byId, enable, fitToText, onEnter, onPress, say } from './dom.js';
import { checked, isYourMove } from './match.js';
import { state, update, whenChanged } from './state.js';
import { endingOf } from './story.js';
import { drawSum } from './why.js';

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

/** The picture is folded anew if the move is out of sight.
 * @param {Choice} choice @param {string} [cells]  as they were typed */
export function choose(choice, cells = choice.cut.cells) {
    if (!state.match) return;
    const isInSight = preview(state.match, choice.cut).taken.length > 0;
    const focus = isInSight ? state.focus : choice.cut.column;
    const isYours = choice.by !== 'computer';
    update({
        choice,
        focus,
        from: isYours ? `${choice.cut.column}` : '',
        cells: isYours ? cells : '',
    });
}

const dismiss = () => update({ choice: null, pointed: null, from: '', cells: '' });

/** @param {Cut} cut */
function playCut(cut) {
    const { match } = state;
    if (match) goOn({ ...match, moves: [...match.moves, preview(match, cut).code] });
}

/** A mouse plays at once, since it has shown the move on its way. A finger chooses first.
 * @param {Cut} cut @param {number} cell @param {boolean} byFinger */
function press(cut, cell, byFinger) {
    const { match, choice } = state;
    const confirmsHint =
        match && choice?.by === 'hint' && preview(match, choice.cut).taken.includes(cell);
    if (choice && (confirmsHint || choice.cell === cell)) playCut(choice.cut);
    else if (!choice && !byFinger) playCut(cut);
    else choose({ cut, by: 'cell', cell });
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
    if (state.choice) dismiss();
    else if (best) choose({ cut: best, by: 'hint' });
}

export function wireTurn() {
    onPress('hint', hintOrDismiss);
    onPress('play', () => state.choice && playCut(state.choice.cut));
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
        timer = window.setTimeout(() => playCut(cut), SHOW_MOVE_MS);
    }, PONDER_MS);
});

/** Painting moves the keyboard's focus, which points at a cell. That must wait for the drawing to end.
 * @param {Cut | null} pointed */
const point = (pointed) => queueMicrotask(() => update({ pointed }));

const drawBoard = whenChanged(
    /** @param {Match} match @param {number} focus @param {string} fitAsText */
    (match, focus, fitAsText) => {
        const fit = JSON.parse(fitAsText);
        const standing = standingOf(match);
        const picture = pictureOf(match, { side: fit.side, focus });
        if (standing.ending) {
            clearBoard(board);
            board.append(endingOf(standing));
        } else {
            paintLiveBoard(board, picture, fit, isYourMove(match) ? { point, press } : null);
        }
        drawSum(picture);
        say('folding', standing.ending ? '' : picture.note);
    },
);

/** @param {Match} match @param {Choice | null} choice @param {import('./core.js').Move} move
 * @returns {string} */
function moveInWords(match, choice, { words, leaves }) {
    const { moverWins, bestReason } = standingOf(match);
    const leads = {
        hint: moverWins
            ? `Hint: ${bestReason} To do so,`
            : `No move wins. ${bestReason} To play on,`,
        cell: 'Press again to',
        chooser: 'Press Play to',
        computer: 'The computer will',
    };
    return `${choice ? leads[choice.by] : 'This would'} ${words}. That leaves ${leaves}.`;
}

/** A choice stays on show, wherever the pointer goes.
 * @param {Match} match @param {import('./state.js').State} now
 * @param {string} doubt  about the chooser's fields, or "" */
export function drawTurn(match, { choice, pointed, focus, moveError }, doubt) {
    drawBoard(match, focus, JSON.stringify(fitFor(match)));
    const yours = isYourMove(match);
    const cut = choice?.cut ?? (yours ? pointed : null);
    const move = cut && preview(match, cut);
    markCells(board, move?.taken ?? []);
    say('preview', move ? moveInWords(match, choice, move) : doubt);
    say('hint', yours && choice ? 'Cancel' : 'Hint');
    say('move-error', moveError);
    enable('hint', yours);
    enable('play', yours && choice);
    enable('play-typed', yours);
}
