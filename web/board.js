// Draws a position as a grid of cells, and marks the cells that a move takes.
import { cellMove, pictureOf } from './rules.js';
import { element, grouped } from './words.js';

/**
 * @typedef {import('./rules.js').Position} Position
 * @typedef {import('./rules.js').Move} Move
 * @typedef {import('./rules.js').Step} Step
 * @typedef {object} Cell  one square, which may stand for many when they are folded
 * @property {HTMLElement} node
 * @property {number} x @property {number} y
 * @property {number} column  the first that it stands for
 * @property {bigint} top  the greatest height that it stands for
 * @property {Move | null} move  what choosing it plays
 */

/** @param {HTMLElement} board @param {HTMLElement} node @param {number} column @param {number} row */
function put(board, node, column, row) {
    node.style.gridArea = `${row} / ${column}`;
    board.append(node);
}

/** @param {Step} band @param {boolean} staircase @returns {string} */
function heapLabel({ leftOut, heap, copies, gap, height }, staircase) {
    if (leftOut || copies === 0n) return '';
    return staircase || BigInt(height) === gap ? `${heap}` : `${heap} × ${grouped(gap)}`;
}

/**
 * @param {Position} position @param {Step} band @param {number} line  from the top of the band
 * @param {Step} under @param {number} offset  within `under` @param {boolean} playable
 * @returns {Cell}
 */
function makeCell(position, band, line, under, offset, playable) {
    const { staircase } = position.rules;
    const x = under.x + offset,
        y = band.y + band.height - line,
        top = band.value - BigInt(line);
    const column = under.first + offset,
        last = column + under.columns - under.width;
    const bottom = top - band.gap + BigInt(band.height);
    const move = playable
        ? cellMove(position, band.first, staircase ? column : last, bottom)
        : null;
    const isHeap = !staircase || (x === band.x && band.copies > 0n);
    const node = element(move ? 'button' : 'span', `cell ${isHeap ? 'heap' : 'rest'}`);
    if (move)
        node.setAttribute(
            'aria-label',
            `Column ${column + 1}, height ${top}: play ${move.numbers.join(' ')}`,
        );
    return { node, x, y, column, top, move };
}

/** @param {HTMLElement} board @param {Position} position @param {boolean} playable @returns {Cell[]} */
export function drawBoard(board, position, playable) {
    const { width, height, columnsFolded, steps } = pictureOf(position);
    const { staircase } = position.rules;
    /** @type {Cell[]} */
    const cells = [];
    board.replaceChildren();
    board.style.setProperty('--columns', `${width}`);
    steps.forEach((band, index) => {
        for (let line = 0; line < band.height; line++) {
            const row = height - band.y - band.height + line + 1;
            put(
                board,
                element('span', 'height', band.leftOut ? '' : `${band.value - BigInt(line)}`),
                1,
                row,
            );
            if (line === 0 || !staircase)
                put(board, element('span', 'size', heapLabel(band, staircase)), width + 2, row);
            for (const under of steps.slice(index)) {
                for (let offset = 0; offset < under.width; offset++) {
                    const hidden = band.leftOut || under.leftOut;
                    const cell = hidden
                        ? null
                        : makeCell(position, band, line, under, offset, playable);
                    put(
                        board,
                        cell?.node ?? element('span', 'gap', '…'),
                        under.x + offset + 2,
                        row,
                    );
                    if (cell) cells.push(cell);
                }
            }
        }
        const fits = !columnsFolded && !band.leftOut && band.value < 1000n;
        for (let x = band.x; x < band.x + band.width; x++)
            put(board, element('span', 'value', fits ? `${band.value}` : ''), x + 2, height + 1);
    });
    return cells;
}

/** @param {Position} position @returns {string} what drawBoard() does not draw */
export function foldingNote(position) {
    const { columnsFolded, steps } = pictureOf(position);
    const hidden = steps.find(({ leftOut }) => leftOut);
    return [
        columnsFolded && 'Equal columns are drawn once.',
        steps.some(({ gap, height }) => gap > height) && 'Equal rows are drawn once.',
        hidden && `${grouped(hidden.columns)} values and ${grouped(hidden.gap)} rows are left out.`,
    ]
        .filter(Boolean)
        .join(' ');
}

/**
 * In the Enigmatic game a move takes cells from one row, and any of several equal rows will do.
 * @param {Cell[]} cells @param {Position} position @param {Move | null} move @param {bigint} [row]
 */
export function markMove(cells, { rules, values }, move, row = move?.numbers[0]) {
    for (const { node, column, top } of cells) {
        const left = move?.after.values[column] ?? values[column];
        node.classList.toggle(
            'taken',
            rules.staircase ? top > left : top === row && left < values[column],
        );
    }
}
