// One turn of a match: selecting a move, previewing it and playing it, for either player.
import { clearBoard, drawInteractiveGrid, markCells, measureBoard } from './board.js';
import { analyse, inputErrorMessage, layOutPicture, previewCut } from './core.js';
import { byId, onClick, onEnter, resizeToFitText, setEnabled, setText } from './dom.js';
import { drawHeapTable } from './explanation.js';
import { continueMatch } from './history.js';
import { canUserMove, withMove } from './match.js';
import { showMessage } from './messages.js';
import { skipIfUnchanged, state, update } from './state.js';
import { createEndingPanel } from './status.js';

/**
 * @typedef {import('./core.js').Cut} Cut
 * @typedef {import('./core.js').Match} Match
 * @typedef {import('./core.js').Preview} Preview
 * @typedef {import('./state.js').Selection} Selection
 */

// The computer pauses twice. The first pause lets the user see the result of their own move. The
// second lets them read the computer's move before it is played.
const PAUSE_BEFORE_PREVIEW_MS = 400;
const PAUSE_BEFORE_MOVE_MS = 900;

const EMPTY_PICKER = { pickerColumn: '', pickerCells: '' };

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
    return selection?.source === 'mouse' || selection?.source === 'focus';
}

/** A pinned move is one that the user has chosen. It stays selected until they choose another or
 * cancel it, and the Play button plays it.
 * @param {Selection | null} selection @returns {boolean} */
function isPinned(selection) {
    return selection !== null && !isHovered(selection);
}

/** Returns a focus column that makes the cut visible. Keeps the current one if it can, so that the
 * board does not shift.
 * @param {Match} match @param {Cut} cut @returns {number} */
function focusColumnFor(match, cut) {
    return preview(match, cut).takenCells.length > 0 ? state.focusColumn : cut.column;
}

/** A pinned move fills in the move picker. A hovered move clears the picker only if it replaces a
 * pinned move.
 * @param {Selection} selection @param {string} [cellsText]  The count, as the user typed it. */
export function selectMove(selection, cellsText = selection.cut.cells) {
    if (!state.match) return;
    let picker = {};
    if (isPinned(selection))
        picker = { pickerColumn: `${selection.cut.column}`, pickerCells: cellsText };
    else if (isPinned(state.selection)) picker = EMPTY_PICKER;
    update({ selection, focusColumn: focusColumnFor(state.match, selection.cut), ...picker });
}

/** @returns {Cut | undefined} */
function markedCut() {
    return state.computerCut ?? state.selection?.cut;
}

/** Redraws the page for a new window size, and keeps the marked move on the board. */
export function onResize() {
    const cut = markedCut();
    update(state.match && cut ? { focusColumn: focusColumnFor(state.match, cut) } : {});
}

function clearSelection() {
    update({ selection: null, ...EMPTY_PICKER });
}

/** @param {Match} match @param {Cut} cut @returns {Match} */
function withCut(match, cut) {
    return withMove(match, preview(match, cut).notation);
}

function playSelection() {
    const { match, selection } = state;
    if (match && selection) continueMatch(withCut(match, selection.cut));
}

/** @param {Cut} cut @returns {boolean} */
function isSelected(cut) {
    return JSON.stringify(state.selection?.cut) === JSON.stringify(cut);
}

/** @param {Cut} cut @param {'mouse' | 'focus'} source */
function hoverCell(cut, source) {
    const { match, selection } = state;
    if (canUserMove(match) && !isPinned(selection) && !isSelected(cut)) selectMove({ cut, source });
}

/** @param {'mouse' | 'focus'} source */
function leaveCell(source) {
    if (state.selection?.source === source) update({ selection: null });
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

/** Enter plays a pinned move, whichever cell has the focus. It never plays a move that is marked
 * only because the mouse is on another cell.
 * @param {Cut} focusedCut */
function playOrSelect(focusedCut) {
    if (isPinned(state.selection) || isSelected(focusedCut)) playSelection();
    else selectMove({ cut: focusedCut, source: 'focus' });
}

function playTypedMove() {
    const { match } = state;
    if (!match || !canUserMove(match)) return;
    try {
        continueMatch(withMove(match, byId('move').value));
        byId('move').value = '';
        resizeToFitText(byId('move'));
    } catch (error) {
        showMessage('move-error', `Not a legal move: ${inputErrorMessage(error)}.`);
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
        showMessage('move-error', '');
    };
    document.body.addEventListener('keydown', ({ key }) => {
        if (key === 'Escape') clearSelection();
    });
}

let computerTimer = 0;

/** Any change of the match cancels the move that the computer was about to make. */
export const scheduleComputerMove = skipIfUnchanged((/** @type {Match | null} */ match) => {
    clearTimeout(computerTimer);
    if (!match) return;
    const { bestCut, isUserTurn } = analyse(match);
    if (!bestCut || isUserTurn) return;
    const play = () => {
        // The computer's move must not remove what the user is typing or reading.
        const { pickerCells, messages, legalPrefix } = state;
        continueMatch(withCut(match, bestCut), { pickerCells, messages, legalPrefix });
    };
    computerTimer = window.setTimeout(() => {
        update({ computerCut: bestCut, focusColumn: focusColumnFor(match, bestCut) });
        computerTimer = window.setTimeout(play, PAUSE_BEFORE_MOVE_MS);
    }, PAUSE_BEFORE_PREVIEW_MS);
});

/** @type {import('./board.js').BoardActions} */
const boardActions = {
    hover: hoverCell,
    leave: leaveCell,
    click: clickCell,
    arrowKey: (cut) => selectMove({ cut, source: 'arrow' }),
    enterKey: playOrSelect,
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
            board.append(createEndingPanel(analysis));
        } else {
            drawInteractiveGrid(board, picture, size, analysis.isUserTurn, boardActions);
        }
        drawHeapTable(picture);
        setText('folding-note', analysis.ending ? '' : picture.foldingNote);
    },
);

/** @param {Match} match @param {Selection['source'] | 'computer'} source @param {Preview} move
 * @returns {string} */
function describePreview(match, source, { description, valuesAfter, foldedCellNote }) {
    const { moverWins, bestCutReason } = analyse(match);
    const openings = {
        mouse: 'This would',
        focus: 'This would',
        click: 'Press again to',
        arrow: 'Press Enter or Play to',
        hint: moverWins
            ? `Hint: ${bestCutReason} To do this,`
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
    const { selection, focusColumn } = state;
    drawBoard(match, focusColumn, JSON.stringify(boardSize(match)));
    const cut = markedCut();
    const move = cut && preview(match, cut);
    markCells(board, move?.takenCells ?? []);
    const source = selection?.source ?? 'computer';
    setText('preview', move ? describePreview(match, source, move) : pickerError);
    setText('hint', isPinned(selection) ? 'Cancel' : 'Hint');
    setEnabled('hint', canUserMove(match));
    setEnabled('play', isPinned(selection));
    setEnabled('play-typed', canUserMove(match));
}
