// Paints a picture as a grid of cells, and lets the pointer and the keyboard choose among them.
import { element } from './dom.js';

/**
 * @typedef {import('./core.js').Picture} Picture
 * @typedef {import('./core.js').Cut} Cut
 * @typedef {object} BoardActions
 * @property {(cut: Cut, by: 'mouse' | 'keyboard') => void} point
 * @property {(by: 'mouse' | 'keyboard') => void} leave
 * @property {(cut: Cut, index: number) => void} press
 */

const WAYS = new Map([
    ['ArrowLeft', [-1, 0]],
    ['ArrowRight', [1, 0]],
    ['ArrowUp', [0, -1]],
    ['ArrowDown', [0, 1]],
]);

const LEAST_SIDE = 6; // the core folds no further
const LETTER_PX = 7.2; // as --letter in board.css
const FOOT_PX = 22; // the row of values under the board

/**
 * @typedef {object} Fit
 * @property {number} side  how many cells fit each way, at a size that the pointer in use can hit
 * @property {number} heightLetters  the room for a label on the left; 0 if those are left out
 * @property {number} sizeLetters  and on the right
 */

/** @type {Fit} */
export const NARROW_FIT = { side: LEAST_SIDE, heightLetters: 0, sizeLetters: 7 };

/** @param {HTMLElement} board @param {number} digits  of the largest value @returns {Fit} */
export function fitOf(board, digits) {
    const style = getComputedStyle(board);
    const least = parseFloat(style.getPropertyValue('--least-cell'));
    const roomy = {
        heightLetters: Math.max(digits, 2),
        sizeLetters: Math.max(digits, '10000 ×9,999'.length),
    };
    /** @param {Omit<Fit, 'side'>} labels */
    const widthLeft = ({ heightLetters, sizeLetters }) => {
        const spaces = heightLetters > 0 ? 2 : 1;
        return board.clientWidth - LETTER_PX * (heightLetters + sizeLetters + spaces);
    };
    const labels = widthLeft(roomy) >= 2 * LEAST_SIDE * least ? roomy : NARROW_FIT;
    const pixels = Math.min(widthLeft(labels), parseFloat(style.minHeight) - FOOT_PX);
    return { ...labels, side: Math.max(LEAST_SIDE, Math.floor(pixels / least)) };
}

/** A number that has no room is described, and never cut. The table of heaps has it in full.
 * @param {string} label @param {number} letters @returns {string} */
const sizeLabel = (label, letters) =>
    /^\d+$/.test(label) && label.length > letters
        ? `(${label.length} digits)`
        : label.replace(' x ', ' ×');

/** @param {HTMLElement} board @returns {HTMLElement[]} line by line, from the top left */
const cellsOf = (board) => [
    .../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll('.cell')),
];

/** @param {HTMLElement} board @param {number[]} taken */
export function markCells(board, taken) {
    cellsOf(board).forEach((cell, index) => cell.classList.toggle('taken', taken.includes(index)));
}

/** @param {HTMLElement} board @param {Picture} picture @param {Fit} fit @param {boolean} playable */
export function paintBoard(board, { labels, lines }, { heightLetters, sizeLetters }, playable) {
    board.style.setProperty('--height-letters', `${heightLetters}`);
    board.style.setProperty('--size-letters', `${sizeLetters}`);
    board.style.setProperty('--columns', `${labels.length}`);
    board.style.setProperty('--rows', `${Math.max(lines.length, 1)}`);
    const grid = element('div', 'grid');
    for (const { height, heaps, cells } of lines) {
        grid.append(element('span', 'height', heightLetters > 0 ? height : ''));
        for (const { kind, column, cut } of cells) {
            const cell = element(cut && playable ? 'button' : 'span', `cell ${kind}`);
            if (cut && playable)
                cell.setAttribute('aria-label', `Column ${column + 1}, height ${height}`);
            grid.append(cell);
        }
        grid.append(element('span', 'size', sizeLabel(heaps, sizeLetters)));
    }
    grid.append(
        element('span', 'height'),
        ...labels.map((label) => element('span', 'value', label)),
    );
    board.replaceChildren(grid);
}

/** @param {HTMLElement[]} cells @param {number} width @param {number} from @param {number[]} way
 * @returns {HTMLElement | undefined} the nearest button that lies that way */
function neighbour(cells, width, from, way) {
    return cells
        .map((cell, i) => ({
            cell,
            x: (i % width) - (from % width),
            y: Math.floor(i / width) - Math.floor(from / width),
        }))
        .filter(({ cell, x, y }) => cell.matches('button') && x * way[0] + y * way[1] > 0)
        .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y))[0]?.cell;
}

/** The keyboard's focus stays on the board, even while it has no cell to choose.
 * @param {HTMLElement} board */
export function clearBoard(board) {
    for (const cell of cellsOf(board)) cell.onblur = null;
    if (board.contains(document.activeElement)) board.focus({ preventScroll: true });
    board.replaceChildren();
}

/** Paints the board that is played on. One cell is a tab stop, and the arrow keys reach the others.
 * @param {HTMLElement} board @param {Picture} picture @param {Fit} fit
 * @param {BoardActions | null} actions */
export function paintLiveBoard(board, picture, fit, actions) {
    const byKeyboard = board.matches(':focus-visible') || board.querySelector(':focus-visible');
    clearBoard(board);
    paintBoard(board, picture, fit, actions !== null);
    const cells = cellsOf(board);
    const first = cells.find((cell) => cell.matches('button'));
    /** @param {HTMLElement | undefined} stop */
    const makeTabStop = (stop) =>
        cells.forEach((cell) => cell.matches('button') && (cell.tabIndex = cell === stop ? 0 : -1));
    board.onkeydown = (event) => {
        const way = WAYS.get(event.key);
        const from = cells.findIndex((cell) => cell === event.target);
        if (way || (event.target === board && event.key === ' ')) event.preventDefault();
        if (way) (from < 0 ? first : neighbour(cells, picture.labels.length, from, way))?.focus();
    };
    picture.lines
        .flatMap((line) => line.cells)
        .forEach(({ cut }, index) => {
            const cell = cells[index];
            if (!cut || !actions) return;
            // A new board under a mouse that lies still is not being pointed at.
            cell.onpointermove = ({ pointerType }) =>
                pointerType === 'mouse' && actions.point(cut, 'mouse');
            cell.onpointerleave = () => actions.leave('mouse');
            cell.onblur = () => actions.leave('keyboard');
            cell.onfocus = () => {
                makeTabStop(cell);
                if (cell.matches(':focus-visible')) actions.point(cut, 'keyboard');
            };
            cell.onclick = () => actions.press(cut, index);
        });
    makeTabStop(first);
    if (byKeyboard) first?.focus({ preventScroll: true });
}
