// One turn of a match: selecting a move, previewing it and playing it, for either player.
import { clearBoard, drawInteractiveGrid, markCells, measureBoard } from './board.js';
import { analyse, inputErrorMessage, layOutPicture, previewCut } from './core.js';
import { byId, onClick, onEnter, resizeToFitText, setEnabled, setText } from './dom.js';
import { drawHeapTable } from './explanation.js';
import { continueMatch, startMatch } from './history.js';
import { canUserMove, rewind, withMove } from './match.js';
import { skipIfUnchanged, state, update } from './state.js';
import { createEndingPanel } from './status.js';

/**
 * @typedef {import('./core.js').Cut} Cut
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./core.js').Preview} Preview
 * @typedef {import('./state.js').Selection} Selection
 */

// The computer pauses twice: so that the user sees their own move, and then can read the reply.
const PAUSE_BEFORE_PREVIEW_MS = 400;
const PAUSE_BEFORE_MOVE_MS = 900;

const board = byId('board');

/** @param {Match} match @returns {import('./board.js').BoardSize} */
function boardSize(match) {
    return measureBoard(board, analyse(match).values.at(-1)?.length ?? 1);
}

/** @param {Match} match @param {Cut} cut @returns {Preview} */
function preview(match, cut) {
    const limits = { maxSide: boardSize(match).maxSide, focusColumn: state.focusColumn };
    return previewCut(match, limits, cut);
}

/** A hovered move is selected only while the mouse or the keyboard focus is on its cell.
 * @param {Selection | null} selection @returns {boolean} */
function isHovered(selection) {
    return selection?.source === 'mouse' || selection?.source === 'keyboard';
}

/** A pinned move stays selected wherever the mouse goes, and the Play button plays it.
 * @param {Selection | null} selection @returns {boolean} */
function isPinned(selection) {
    return selection !== null && !isHovered(selection) && selection.source !== 'computer';
}

/** Changes the focus column only if the board does not draw the cut, so cells rarely move.
 * @param {Match} match @param {Cut} cut @returns {number} */
function focusColumnFor(match, cut) {
    return preview(match, cut).takenCells.length > 0 ? state.focusColumn : cut.column;
}

/** @param {Selection} selection @param {string} [cellsText]  The count, as the user typed it. */
export function selectMove(selection, cellsText = selection.cut.cells) {
    if (!state.match) return;
    update({
        selection,
        focusColumn: focusColumnFor(state.match, selection.cut),
        pickerColumn: isPinned(selection) ? `${selection.cut.column}` : '',
        pickerCells: isPinned(selection) ? cellsText : '',
    });
}

/** Redraws the page for a new window size, and keeps the selected move on the board. */
export function onResize() {
    const { match, selection } = state;
    update(match && selection ? { focusColumn: focusColumnFor(match, selection.cut) } : {});
}

function clearSelection() {
    update({ selection: null, pickerColumn: '', pickerCells: '' });
}

function playSelection() {
    const { match, selection } = state;
    if (match && selection) continueMatch(withMove(match, preview(match, selection.cut).notation));
}

/** Hovering does not replace a hint or a move from the move picker.
 * @param {Cut} cut @param {'mouse' | 'keyboard'} source */
function hoverCell(cut, source) {
    const { match, selection } = state;
    const isReplaceable = !selection || isHovered(selection) || selection.source === 'click';
    const isSelected = JSON.stringify(selection?.cut) === JSON.stringify(cut);
    if (canUserMove(match) && isReplaceable && !isSelected) selectMove({ cut, source });
}

/** @param {'mouse' | 'keyboard'} source */
function leaveCell(source) {
    if (state.selection?.source === source) clearSelection();
}

/** A click on a marked cell plays the selected move, and any other click selects the cell's move.
 * So a mouse needs one click, because hovering has selected the move, and a finger needs two taps.
 * @param {Cut} cut @param {number} cellIndex */
function clickCell(cut, cellIndex) {
    const { match, selection } = state;
    if (!match || !canUserMove(match)) return;
    const selected = selection && preview(match, selection.cut);
    const meansSelectedMove =
        selection?.source === 'hint' || selected?.notation === preview(match, cut).notation;
    if (meansSelectedMove && selected?.takenCells.includes(cellIndex)) playSelection();
    else selectMove({ cut, source: 'click' });
}

function playTypedMove() {
    const { match } = state;
    if (!match || !canUserMove(match)) return;
    try {
        continueMatch(withMove(match, byId('move').value));
        byId('move').value = '';
        resizeToFitText(byId('move'));
    } catch (error) {
        update({ moveError: `Not a legal move: ${inputErrorMessage(error)}.` });
    }
}

/** The Hint button becomes a Cancel button while a move is pinned. */
function hintOrCancel() {
    const bestCut = state.match && analyse(state.match).bestCut;
    if (isPinned(state.selection)) clearSelection();
    else if (bestCut) selectMove({ cut: bestCut, source: 'hint' });
}

export function initTurnControls() {
    onClick('hint', hintOrCancel);
    onClick('play', playSelection);
    onClick('play-typed', playTypedMove);
    onEnter('move', playTypedMove);
    byId('move').oninput = () => {
        resizeToFitText(byId('move'));
        update({ moveError: '' });
    };
    document.body.addEventListener('keydown', ({ key }) => {
        if (key === 'Escape' && canUserMove(state.match)) clearSelection();
    });
}

let computerTimer = 0;

/** Any change of the match cancels the move that the computer was about to make. */
export const scheduleComputerMove = skipIfUnchanged((/** @type {Match | null} */ match) => {
    clearTimeout(computerTimer);
    const analysis = match && analyse(match);
    const cut = analysis?.bestCut;
    if (!cut || analysis.isUserTurn) return;
    computerTimer = window.setTimeout(() => {
        selectMove({ cut, source: 'computer' });
        computerTimer = window.setTimeout(playSelection, PAUSE_BEFORE_MOVE_MS);
    }, PAUSE_BEFORE_PREVIEW_MS);
});

/** Drawing the board can move the keyboard focus, which fires hover and leave. Those two actions
 * are deferred, so that update() is never called in the middle of a redraw.
 * @type {import('./board.js').BoardActions} */
const boardActions = {
    hover: (cut, source) => queueMicrotask(() => hoverCell(cut, source)),
    leave: (source) => queueMicrotask(() => leaveCell(source)),
    click: clickCell,
};

/** The size is passed as JSON, because skipIfUnchanged() compares its arguments with ===. */
const drawBoard = skipIfUnchanged(
    /** @param {Match} match @param {number} focusColumn @param {string} sizeJson */
    (match, focusColumn, sizeJson) => {
        const size = JSON.parse(sizeJson);
        const analysis = analyse(match);
        const picture = layOutPicture(match, { maxSide: size.maxSide, focusColumn });
        if (analysis.ending) {
            clearBoard(board);
            board.append(
                createEndingPanel(analysis, (count) => startMatch(rewind(match, count), {})),
            );
        } else {
            drawInteractiveGrid(board, picture, size, canUserMove(match) ? boardActions : null);
        }
        drawHeapTable(picture);
        setText('folding-note', analysis.ending ? '' : picture.foldingNote);
    },
);

/** @param {Match} match @param {Selection['source']} source @param {Preview} move
 * @returns {string} */
function describePreview(match, source, { description, valuesAfter, foldedCellNote }) {
    const { moverWins, bestCutReason } = analyse(match);
    const openings = {
        mouse: 'This would',
        keyboard: 'This would',
        click: 'Press again to',
        hint: moverWins
            ? `Hint: ${bestCutReason} To do so,`
            : `No move wins. ${bestCutReason} To play on,`,
        picker: 'Press Play to',
        computer: 'The computer will',
    };
    return [`${openings[source]} ${description}.`, foldedCellNote, `That leaves ${valuesAfter}.`]
        .filter(Boolean)
        .join(' ');
}

/** @param {Match} match @param {string} pickerError  Is shown if no move is selected. */
export function drawTurn(match, pickerError) {
    const { selection, focusColumn, moveError } = state;
    drawBoard(match, focusColumn, JSON.stringify(boardSize(match)));
    const move = selection && preview(match, selection.cut);
    markCells(board, move?.takenCells ?? []);
    setText('preview', move ? describePreview(match, selection.source, move) : pickerError);
    setText('hint', isPinned(selection) ? 'Cancel' : 'Hint');
    setText('move-error', moveError);
    setEnabled('hint', canUserMove(match));
    setEnabled('play', isPinned(selection));
    setEnabled('play-typed', canUserMove(match));
}
