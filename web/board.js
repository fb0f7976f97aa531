// Draws a picture as a grid of cells, and turns pointer and keyboard events into BoardActions.
import { createElement } from './dom.js';
import { hasModifier, isKeyboardInUse, isNearMiss } from './input-device.js';

/**
 * @typedef {import('./core.js').Picture} Picture
 * @typedef {import('./core.js').Cut} Cut
 *
 * @typedef {object} BoardActions
 * @property {(cut: Cut, source: 'mouse' | 'focus') => void} hover  A cell is hovered or focused.
 * @property {(source: 'mouse' | 'focus') => void} leave
 * @property {(cut: Cut, cellIndex: number) => void} click
 * @property {(cut: Cut) => void} arrowKey  An arrow key has reached a cell.
 * @property {(focusedCut: Cut) => void} enterKey  Enter or Space was pressed on a cell.
 *
 * @typedef {object} BoardSize
 * @property {number} maxSide  How many cells of a clickable size fit both across and down.
 * @property {number} heightChars  The room for the labels on the left. 0 hides those labels.
 * @property {number} heapChars  The room for the labels on the right.
 */

const ARROW_DIRECTIONS = new Map([
    ['ArrowLeft', [-1, 0]],
    ['ArrowRight', [1, 0]],
    ['ArrowUp', [0, -1]],
    ['ArrowDown', [0, 1]],
]);

const MIN_SIDE = 6; // core.c cannot lay out a smaller picture.
const CHAR_WIDTH_PX = 7.2; // This equals --char-width in board.css.
const COLUMN_LABEL_HEIGHT_PX = 22; // .grid in board.css reserves the same height.
const LONGEST_HEAP_LABEL = '10000 ×9,999';

/** @type {BoardSize} */
export const NARROW_BOARD = { maxSide: MIN_SIDE, heightChars: 0, heapChars: 7 };

/** @param {HTMLElement} board @param {number} valueDigits  The length of the largest value.
 * @returns {BoardSize} */
export function measureBoard(board, valueDigits) {
    const style = getComputedStyle(board);
    const minCellSize = parseFloat(style.getPropertyValue('--min-cell'));
    const fullLabels = {
        heightChars: Math.max(valueDigits, 2),
        heapChars: Math.max(valueDigits, LONGEST_HEAP_LABEL.length),
    };
    /** @param {Omit<BoardSize, 'maxSide'>} labels */
    const widthForCells = ({ heightChars, heapChars }) => {
        const spaces = heightChars > 0 ? 2 : 1;
        return board.clientWidth - CHAR_WIDTH_PX * (heightChars + heapChars + spaces);
    };
    const hasRoomForFullLabels = widthForCells(fullLabels) >= 2 * MIN_SIDE * minCellSize;
    const labels = hasRoomForFullLabels ? fullLabels : NARROW_BOARD;
    const heightForCells = parseFloat(style.minHeight) - COLUMN_LABEL_HEIGHT_PX;
    const side = Math.floor(Math.min(widthForCells(labels), heightForCells) / minCellSize);
    return { ...labels, maxSide: Math.max(MIN_SIDE, side) };
}

/** A number that does not fit is replaced by its length. The table of heaps shows it in full.
 * @param {string} label @param {number} maxChars @returns {string} */
function fitHeapLabel(label, maxChars) {
    if (/^\d+$/.test(label) && label.length > maxChars) return `(${label.length} digits)`;
    return label.replace(' x ', ' ×');
}

/** Returns the cells line by line, from the top left.
 * @param {HTMLElement} board @returns {HTMLElement[]} */
function cellsOf(board) {
    return [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll('.cell'))];
}

/** @param {HTMLElement} board @param {number[]} takenCells */
export function markCells(board, takenCells) {
    for (const [index, cell] of cellsOf(board).entries())
        cell.classList.toggle('taken', takenCells.includes(index));
}

/** @param {HTMLElement} board @param {Picture} picture @param {BoardSize} size
 * @param {boolean} hasButtons */
export function drawGrid(board, { columnLabels, lines }, { heightChars, heapChars }, hasButtons) {
    board.style.setProperty('--height-chars', `${heightChars}`);
    board.style.setProperty('--heap-chars', `${heapChars}`);
    board.style.setProperty('--columns', `${columnLabels.length}`);
    board.style.setProperty('--rows', `${Math.max(lines.length, 1)}`);
    const grid = createElement('div', 'grid');
    for (const { heightLabel, heapLabel, cells } of lines) {
        grid.append(createElement('span', 'height-label', heightChars > 0 ? heightLabel : ''));
        for (const { kind, column, cut } of cells) {
            const isButton = hasButtons && cut !== undefined;
            const cell = createElement(isButton ? 'button' : 'span', `cell ${kind}`);
            cell.classList.toggle('playable', cut !== undefined);
            if (isButton)
                cell.setAttribute('aria-label', `Column ${column + 1}, height ${heightLabel}`);
            grid.append(cell);
        }
        grid.append(createElement('span', 'heap-label', fitHeapLabel(heapLabel, heapChars)));
    }
    grid.append(createElement('span', 'height-label'));
    grid.append(...columnLabels.map((label) => createElement('span', 'column-label', label)));
    board.replaceChildren(grid);
}

/** Returns the nearest button in the given direction from cells[startIndex].
 * @param {HTMLElement[]} cells @param {number} width @param {number} startIndex
 * @param {number[]} direction @returns {HTMLElement | undefined} */
function nearestButton(cells, width, startIndex, [dx, dy]) {
    const candidates = cells
        .map((cell, index) => ({
            cell,
            x: (index % width) - (startIndex % width),
            y: Math.floor(index / width) - Math.floor(startIndex / width),
        }))
        .filter(({ cell, x, y }) => cell.matches('button') && x * dx + y * dy > 0);
    candidates.sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y));
    return candidates[0]?.cell;
}

/** Removes the cells. If a cell has the keyboard focus, the board itself takes the focus.
 * @param {HTMLElement} board */
export function clearBoard(board) {
    if (board.contains(document.activeElement)) board.focus({ preventScroll: true });
    board.replaceChildren();
    board.onkeydown = null;
}

/** Focuses the first marked cell, or else the first cell that can be played. That redraws the page.
 * @param {HTMLElement} board */
export function focusEntryCell(board) {
    const buttons = cellsOf(board).filter((cell) => cell.matches('button'));
    const cell = buttons.find((button) => button.matches('.taken')) ?? buttons[0];
    cell?.focus({ preventScroll: true });
}

/** Only one cell is a tab stop (a "roving tabindex"). The arrow keys reach the other cells.
 * @param {HTMLElement[]} buttons @param {HTMLElement | undefined} tabStop */
function setTabStop(buttons, tabStop) {
    for (const button of buttons) button.tabIndex = button === tabStop ? 0 : -1;
}

/** @param {HTMLElement} board @param {(Cut | undefined)[]} cuts  One entry for each cell.
 * @param {number} width @param {BoardActions} actions */
function listenForKeys(board, cuts, width, actions) {
    const cells = cellsOf(board);
    board.onkeydown = (event) => {
        const direction = ARROW_DIRECTIONS.get(event.key);
        const isBoardKey = direction || event.key === 'Enter' || event.key === ' ';
        if (!isBoardKey || hasModifier(event) || !isKeyboardInUse()) return;
        event.preventDefault(); // The key would otherwise scroll the page or click the focused cell.
        const index = cells.findIndex((cell) => cell === event.target);
        const focusedCut = cuts[index];
        if (!focusedCut) {
            focusEntryCell(board);
        } else if (direction) {
            const next = nearestButton(cells, width, index, direction);
            if (!next) return;
            actions.arrowKey(/** @type {Cut} */ (cuts[cells.indexOf(next)]));
            next.focus();
        } else if (!event.repeat) {
            actions.enterKey(focusedCut);
        }
    };
}

/** Draws the board of the current match. The cells are buttons only during the user's turn.
 * @param {HTMLElement} board @param {Picture} picture @param {BoardSize} size
 * @param {boolean} isUserTurn @param {BoardActions} actions */
export function drawInteractiveGrid(board, picture, size, isUserTurn, actions) {
    clearBoard(board);
    drawGrid(board, picture, size, isUserTurn);
    const cells = cellsOf(board);
    const cuts = picture.lines.flatMap((line) => line.cells).map((cell) => cell.cut);
    const buttons = cells.filter((cell) => cell.matches('button'));
    listenForKeys(board, cuts, picture.columnLabels.length, actions);
    for (const [index, cut] of cuts.entries()) {
        if (!cut || !isUserTurn) continue;
        const cell = cells[index];
        // pointerenter would also fire when a new board is drawn under a mouse that has not moved.
        cell.onpointermove = ({ pointerType }) => {
            if (pointerType === 'mouse') actions.hover(cut, 'mouse');
        };
        cell.onpointerleave = () => actions.leave('mouse');
        cell.onblur = ({ relatedTarget }) => {
            if (!board.contains(/** @type {Node | null} */ (relatedTarget))) actions.leave('focus');
        };
        cell.onfocus = () => {
            setTabStop(buttons, cell);
            if (isKeyboardInUse()) actions.hover(cut, 'focus');
        };
        cell.onclick = (event) => {
            if (!isNearMiss(event, cell)) actions.click(cut, index);
        };
    }
    setTabStop(buttons, buttons[0]);
}
