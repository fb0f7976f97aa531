// The game on the page: whose turn it is, and what each control does.
import { drawBoard, foldingNote, markMove } from './board.js';
import { linkFields, linkTo, rulesNamed } from './link.js';
import { Refusal, bestMove, moverWins, readPosition, typedMove } from './rules.js';
import { drawWhy } from './why.js';
import { moveForm, moveText, valuesText } from './words.js';

/** @typedef {import('./rules.js').Position} Position */
/** @typedef {import('./rules.js').Move} Move */
/** @typedef {import('./board.js').Cell} Cell */

const PONDER_MS = 400,
    SHOW_MOVE_MS = 900,
    FIRST_EXAMPLE = '3 5 5 8';

/** @param {string} id @returns {HTMLInputElement} near enough, for every element that we look up */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} id @param {string} text */
const say = (id, text) => void (byId(id).textContent = text);

const match = {
    position: readPosition(FIRST_EXAMPLE, rulesNamed('enigmatic', 'normal')),
    yourTurn: true,
    /** @type {Position[]} before each of your moves */
    earlier: [],
    /** @type {Cell[]} */
    cells: [],
    timer: 0,
};

/** @param {Move | null} move @param {string} [lead] @param {bigint} [row] */
function preview(move, lead = `${moveForm(match.position)} =`, row = undefined) {
    markMove(match.cells, match.position, move, row);
    say('preview', move ? `${lead} ${moveText(move)}` : '');
}

/** Only one cell is a tab stop. The arrow keys reach the others.
 * @param {Cell} cell */
function makeTabStop(cell) {
    for (const other of match.cells) if (other.move) other.node.tabIndex = other === cell ? 0 : -1;
}

/** @param {Cell} from @param {KeyboardEvent} event */
function steer(from, event) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[
        event.key
    ];
    if (!way) return;
    event.preventDefault();
    /** @param {Cell} cell @returns {number} */
    const distance = ({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y);
    const ahead = match.cells.filter(
        ({ x, y, move }) => move && (x - from.x) * way[0] + (y - from.y) * way[1] > 0,
    );
    ahead.sort((a, b) => distance(a) - distance(b))[0]?.node.focus();
}

/** @param {Cell} cell */
function wire(cell) {
    const { node, move, top } = cell;
    if (!move) return;
    node.onpointerenter = () => preview(move, undefined, top);
    node.onfocus = () => {
        makeTabStop(cell);
        preview(move, undefined, top);
    };
    node.onpointerleave = node.onblur = () => preview(null);
    node.onkeydown = (event) => steer(cell, event);
    node.onclick = () => youPlay(move);
}

/** @param {boolean} over @param {bigint} xor @returns {string} */
function outlook(over, xor) {
    const wins = moverWins(match.position),
        youWin = wins === match.yourTurn;
    if (over) return 'No cells are left.';
    const reason =
        wins === (xor !== 0n)
            ? `The xor is ${xor === 0n ? '0' : 'not 0'}`
            : 'No heap is above 1, so misère play turns the rule round';
    return `${reason}: the player to move ${wins ? 'wins' : 'loses'}. With best play, ${youWin ? 'you win' : 'the computer wins'}.`;
}

/** @param {boolean} over @returns {string} */
function turnText(over) {
    if (!over) return match.yourTurn ? 'Your move' : 'The computer’s move';
    const stuck = match.yourTurn ? 'You cannot move' : 'The computer cannot move';
    return `${stuck}. ${moverWins(match.position) === match.yourTurn ? 'You win!' : 'The computer wins.'}`;
}

function drawMatch() {
    const { position, yourTurn } = match;
    const board = byId('board'),
        hadFocus = board.contains(document.activeElement),
        over = !bestMove(position);
    if (hadFocus) board.focus({ preventScroll: true });
    match.cells = drawBoard(board, position, yourTurn);
    match.cells.forEach(wire);
    const start = match.cells.find(({ move }) => move);
    if (start) makeTabStop(start);
    if (hadFocus && board.matches(':focus-visible')) start?.node.focus();
    else preview(null);
    say('turn', turnText(over));
    say('position', valuesText(position));
    say('folding', foldingNote(position));
    say('outlook', outlook(over, drawWhy(byId('why'), position)));
    say('move-form', moveForm(position));
    say('move-error', '');
    byId('hint').ariaDisabled = byId('play').ariaDisabled = `${over || !yourTurn}`;
    byId('undo').ariaDisabled = `${match.earlier.length === 0}`;
}

/** @param {Position} position @param {boolean} yourTurn @param {string} news */
function arriveAt(position, yourTurn, news) {
    clearTimeout(match.timer);
    Object.assign(match, { position, yourTurn });
    drawMatch();
    say('news', news);
    const answer = yourTurn ? null : bestMove(position);
    // Whoever opens the link is to move, so it follows your turns.
    if (yourTurn) history.replaceState(null, '', linkTo(position));
    if (!answer) return;
    match.timer = window.setTimeout(() => {
        preview(answer, 'The computer plays');
        const story = `${news} The computer played ${answer.numbers.join(' ')}.`.trim();
        match.timer = window.setTimeout(() => arriveAt(answer.after, true, story), SHOW_MOVE_MS);
    }, PONDER_MS);
}

/** @param {Move} move */
function youPlay(move) {
    match.earlier.push(match.position);
    arriveAt(move.after, false, `You played ${move.numbers.join(' ')}.`);
}

/** @param {string} id  where a refusal is shown @param {string} lead @param {() => void} action */
function attempt(id, lead, action) {
    try {
        say(id, '');
        action();
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        say(id, `${lead}: ${error.message}.`);
    }
}

/** @param {Position} position @param {boolean} youBegin */
function begin(position, youBegin) {
    const { staircase, misere } = position.rules;
    match.earlier = [];
    byId('game').value = document.body.dataset.game = staircase ? 'staircase' : 'enigmatic';
    byId('convention').value = misere ? 'misere' : 'normal';
    history.replaceState(null, '', linkTo(position));
    arriveAt(position, youBegin, '');
}

function beginFromForm() {
    attempt('setup-error', 'Cannot start', () => {
        const rules = rulesNamed(byId('game').value, byId('convention').value);
        begin(readPosition(byId('values').value, rules), byId('first').value === 'you');
    });
}

function beginFromLink() {
    const { text, game, play } = linkFields(location.hash);
    if (text === null) return;
    byId('values').value = text;
    attempt('setup-error', 'Cannot open this link', () =>
        begin(readPosition(text, rulesNamed(game, play)), true),
    );
}

byId('setup').onsubmit = (event) => {
    event.preventDefault();
    beginFromForm();
};
byId('game').onchange = byId('convention').onchange = byId('first').onchange = beginFromForm;
byId('typed').onsubmit = (event) => {
    event.preventDefault();
    if (byId('play').ariaDisabled === 'true') return;
    attempt('move-error', 'Not a legal move', () => {
        youPlay(typedMove(match.position, byId('move').value));
        byId('move').value = '';
    });
};
byId('hint').onclick = () => {
    if (match.yourTurn)
        preview(
            bestMove(match.position),
            moverWins(match.position) ? 'Hint: play' : 'No move wins. To play on, try',
        );
};
byId('undo').onclick = () => {
    const position = match.earlier.pop();
    if (position) arriveAt(position, true, 'Your last move is taken back.');
};
for (const button of document.querySelectorAll('button[data-values]')) {
    button.addEventListener('click', () => {
        byId('values').value = button.getAttribute('data-values') ?? '';
        beginFromForm();
    });
}
for (const figure of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll('.board[data-values]')
)) {
    const { values = '', game = 'enigmatic', move } = figure.dataset;
    const position = readPosition(values, rulesNamed(game, 'normal'));
    markMove(drawBoard(figure, position, false), position, move ? typedMove(position, move) : null);
}
window.onhashchange = beginFromLink;
byId('values').value = FIRST_EXAMPLE;
drawMatch();
beginFromLink();
