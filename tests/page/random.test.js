// Sends hundreds of random clicks, taps, keys and resizes to the page, also during the computer's
// turn, and checks the page after each. Set INPUT_SEED to try another sequence.
'use strict';
const assert = require('node:assert/strict');
const { PAGE_URL, LAPTOP, letComputerMove, describeInChromium } = require('./browser.js');

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {ReturnType<typeof takeSnapshot>} Snapshot
 * @typedef {<Item>(items: Item[]) => Item} Pick
 */

const SEED = Number(process.env.INPUT_SEED || 1); // the Makefile exports SEED for the package;
const ACTION_COUNT = 600;

const VIEWPORTS = [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
    { width: 1366, height: 650 },
];
const KEYS = 'Enter Enter Space Escape Tab Shift+Tab ArrowLeft ArrowDown Backspace 1 2 x'.split(
    ' ',
);
const VALUES_TEXTS = ['4 4 9', '1,500', '3\n1 2 3', 'x', '1 2 3 4 5 6 7 8 9 10 11 12 13 14'];
const LINKS = [
    '#values=3,5,5,8&first=computer',
    '#values=0,0,0,0,0,0,2,2,5,5,5,5,5,5,5,5&game=staircase',
    '#values=2,30,30,31,90&game=staircase&play=misere&first=computer',
    '#values=10,20,30,40,50,60,70,80,90,100,110,120&plya=misere',
    '#values=3,x,5',
    '#values=2,2&moves=2-2-1,9-9-9',
];
// A selector that is repeated is chosen more often.
const CLICK_TARGETS = [
    ...Array(3).fill('#board .cell.playable'),
    ...Array(3).fill('#board .taken, #play'),
    ...Array(3).fill('#hint, #more, #fewer, #cells'),
    '#match button:not(.cell)',
    '.sidebar button',
];

/** Returns a function that picks an item of an array, using the generator std::minstd_rand.
 * @param {number} seed @returns {Pick} */
function createPicker(seed) {
    let state = seed;
    return (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
    };
}

/** Runs in the browser. A game that is opened with its moves must not count as a played move. */
function watchForOpenedGames() {
    const record = () => (globalThis.wasGameOpened = true);
    globalThis.addEventListener('popstate', record);
    for (const button of globalThis.document.querySelectorAll('#last-game, #open-legal-prefix'))
        button.addEventListener('click', record);
}

/** Runs in the browser, and returns everything that the checks need. */
function takeSnapshot() {
    const { document, location } = globalThis;
    const byId = (id) => document.getElementById(id);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const { wasGameOpened } = globalThis;
    globalThis.wasGameOpened = false;
    return {
        wasGameOpened,
        hash: location.hash,
        menus: ['game', 'convention', 'first'].map((id) => byId(id).value),
        isQuestionOpen: !byId('question').hidden,
        aim: document.querySelector('header p').innerText,
        turn: byId('turn').textContent,
        values: byId('all-values').textContent,
        columnLabels: all('#board .column-label').map((label) => label.textContent),
        playableCount: all('#board button').length,
        markedCount: all('#board .taken').length,
        preview: byId('preview').textContent,
        moves: all('#moves code').map((code) => code.textContent),
        lastMove: byId('last-move').textContent,
        isComputerTimerPending: globalThis.isComputerTimerPending(),
    };
}

/** Runs in the browser. Scrolls to one of the visible matches, and returns its centre.
 * @param {{selector: string, index: number}} target @returns {{x: number, y: number}} */
function locateTarget({ selector, index }) {
    const elements = [...globalThis.document.querySelectorAll(selector)];
    const visible = elements.filter((element) => element.offsetWidth > 0);
    const element = visible[index % visible.length] ?? globalThis.document.querySelector('#board');
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Plays the moves by the rules of the game, without using any of the page's code.
 * @param {string} game @param {number[]} initialValues @param {number[][]} moves
 * @returns {number[]} */
function valuesAfter(game, initialValues, moves) {
    let values = [...initialValues];
    for (const move of moves) {
        if (game === 'staircase') {
            const [from, to] = move;
            values[values.indexOf(from)] = to;
        } else {
            const [low, high, count] = move;
            const end = values.indexOf(high) + count;
            values = values.map((value, i) => (value >= low && i < end ? value - 1 : value));
        }
    }
    return values;
}

/** @param {Snapshot} snapshot */
function assertAddressMenusAndBoardAgree(snapshot) {
    const fields = new URLSearchParams(snapshot.hash.slice(1));
    const game = fields.get('game') ?? 'enigmatic';
    const play = fields.get('play') ?? 'normal';
    const first = fields.get('first') ?? 'you';
    // While a question is open, the menus are for the match that the answer will start.
    if (!snapshot.isQuestionOpen) assert.deepEqual(snapshot.menus, [game, play, first]);
    assert.match(snapshot.aim, play === 'misere' ? /last cell loses/ : /last cell to win/);

    const moves = fields.get('moves')?.replaceAll('-', ' ').split(',') ?? [];
    assert.deepEqual(snapshot.moves, moves);
    const initialValues = fields.get('values').split(',').map(Number);
    const values = valuesAfter(
        game,
        initialValues,
        moves.map((move) => move.split(' ').map(Number)),
    );
    assert.equal(snapshot.values, values.join(' '));
    for (const label of snapshot.columnLabels.filter(Boolean))
        assert.ok(values.includes(Number(label)));

    if (!snapshot.turn.endsWith('move')) return;
    const isUserTurn = (first === 'you') === (moves.length % 2 === 0);
    assert.equal(snapshot.turn, isUserTurn ? 'Your move' : 'The computer’s move');
    assert.equal(snapshot.playableCount > 0, isUserTurn);
    assert.equal(snapshot.isComputerTimerPending, !isUserTurn);
    assert.equal(snapshot.markedCount > 0, snapshot.preview.includes('That leaves'));
}

/** Returns true if a move was played between the snapshots, and asserts that it was previewed.
 * @param {Snapshot} before @param {Snapshot} after @returns {boolean} */
function checkPlayedMove(before, after) {
    const setupOf = ({ hash }) => hash.replace(/&(moves|plya)=[^&]*/g, '');
    if (setupOf(before) !== setupOf(after) || after.moves.length !== before.moves.length + 1)
        return false;
    const [, description, result] = after.lastMove.match(/^\w+: (.*) (That leaves .*)$/);
    assert.ok(
        before.preview.includes(description) && before.preview.endsWith(result),
        before.preview,
    );
    assert.ok(before.markedCount > 0);
    return true;
}

/** Returns the kinds of action, by name.
 * @param {Page} page @param {Pick} pick */
function createActions(page, pick) {
    const indexes = [...Array(100).keys()];
    const pickPoint = () =>
        page.evaluate(locateTarget, { selector: pick(CLICK_TARGETS), index: pick(indexes) });
    let mouse = { x: 0, y: 0 };
    return {
        async click() {
            // A click on a <select> would open a native popup, which takes all later input.
            const isSelect = await page.evaluate(
                ({ x, y }) => globalThis.document.elementFromPoint(x, y)?.matches('select'),
                mouse,
            );
            if (isSelect) return;
            await page.mouse.down();
            await page.mouse.up();
        },
        async tap() {
            const { x, y } = await pickPoint();
            await page.touchscreen.tap(x, y);
        },
        async key() {
            const key = pick(KEYS);
            const opensPopup =
                ['Enter', 'Space'].includes(key) &&
                (await page.locator('select:focus').count()) > 0;
            if (!opensPopup) await page.keyboard.press(key);
        },
        async hover() {
            mouse = await pickPoint();
            await page.mouse.move(mouse.x, mouse.y);
        },
        async timer() {
            await page.evaluate('runOneComputerTimer()');
        },
        async focus() {
            await page.focus(pick(['#board', '#board', '#cells']));
        },
        async resize() {
            await page.setViewportSize(pick(VIEWPORTS));
            await page.evaluate('new Promise(requestAnimationFrame)');
        },
        async menu() {
            const menu = page.locator(pick(['#from', '#from', '#game', '#convention', '#first']));
            await menu.selectOption({
                index: pick(indexes) % (await menu.locator('option').count()),
            });
        },
        async values() {
            await page.fill('#values', pick(VALUES_TEXTS));
        },
        async link() {
            await page.goto(PAGE_URL + pick(LINKS));
        },
    };
}

// These are relative frequencies. The computer's timers run only as an action of their own.
const ACTION_WEIGHTS = {
    click: 6,
    tap: 6,
    key: 8,
    hover: 6,
    timer: 6,
    focus: 3,
    resize: 1,
    menu: 2,
    values: 1,
    link: 1,
};

describeInChromium('random input', {
    async 'no sequence of input breaks the game'(open) {
        const page = await open('#values=3,5,5,8', { ...LAPTOP, hasTouch: true });
        await page.evaluate(watchForOpenedGames);
        const pick = createPicker(SEED);
        const actions = createActions(page, pick);
        const names = Object.entries(ACTION_WEIGHTS).flatMap(([name, weight]) =>
            Array(weight).fill(name),
        );
        let before = await page.evaluate(takeSnapshot);
        let moveCount = 0;
        let computerTurnActionCount = 0;
        for (let step = 1; step <= ACTION_COUNT; step++) {
            const name = pick(names);
            await actions[name]();
            const after = await page.evaluate(takeSnapshot);
            try {
                assertAddressMenusAndBoardAgree(after);
                if (!after.wasGameOpened && checkPlayedMove(before, after)) moveCount++;
            } catch (cause) {
                throw new Error(
                    `Seed ${SEED}, step ${step} (${name}): ${JSON.stringify({ before, after })}`,
                    { cause },
                );
            }
            if (before.isComputerTimerPending) computerTurnActionCount++;
            before = after;
        }
        await letComputerMove(page);
        assert.notEqual((await page.evaluate(takeSnapshot)).turn, 'The computer’s move');
        // The checks mean little unless the input has reached both players' turns many times.
        assert.ok(moveCount >= 10, `only ${moveCount} moves were played`);
        assert.ok(computerTurnActionCount >= 50);
    },
});
