// Checks that controls stay where they are, and that every message is on the screen.
'use strict';
const assert = require('node:assert/strict');
const { PAGE_URL, PHONE, LANDSCAPE_PHONE, LAPTOP } = require('./browser.js');
const {
    textOf,
    letComputerMove,
    cellAt,
    playedMoves,
    submitValues,
    describeInChromium,
} = require('./browser.js');

/** @typedef {import('playwright-core').Page} Page */

const LONG_GAME = '#values=10,20,30,40,50,60,70,80,90,100,110,120';

/** Returns the position and size of each visible control, relative to the top of the page.
 * @param {Page} page @param {string} selector @returns {Promise<Record<string, number[]>>} */
function controlBoxes(page, selector) {
    return page
        .locator(`${selector} :is(button, input, select):not(.cell):visible`)
        .evaluateAll((controls) => {
            const entries = controls.map((control) => {
                const { x, y, width, height } = control.getBoundingClientRect();
                const box = [x, y + globalThis.scrollY, width, height].map(Math.round);
                return [control.id || control.textContent, box];
            });
            return Object.fromEntries(entries);
        });
}

/** @param {number[]} first @param {number[]} second @returns {boolean} */
function boxesOverlap([x1, y1, width1, height1], [x2, y2, width2, height2]) {
    return x1 < x2 + width2 && x2 < x1 + width1 && y1 < y2 + height2 && y2 < y1 + height1;
}

/** Runs the steps, and asserts that no control moves or appears where another control has been.
 * @param {Page} page @param {string} selector @param {(() => Promise<unknown>)[]} steps */
async function assertControlsStay(page, selector, steps) {
    const seen = await controlBoxes(page, selector);
    for (const step of steps) {
        await step();
        for (const [name, box] of Object.entries(await controlBoxes(page, selector))) {
            if (name in seen) assert.deepEqual(box, seen[name], `${name} moved after ${step}`);
            else
                for (const other of Object.values(seen)) assert.ok(!boxesOverlap(box, other), name);
            seen[name] = box;
        }
    }
}

/** @param {Page} page @param {string} selector */
async function assertOnScreen(page, selector) {
    assert.notEqual(await page.innerText(selector), '');
    const { y, height } = await page.locator(selector).boundingBox();
    const isOnScreen = y >= -1 && y + height <= page.viewportSize().height + 1;
    assert.ok(isOnScreen, `${selector} spans ${y} to ${y + height}`);
}

/** Scrolls until the element is at the top or bottom edge of the screen, and taps the element.
 * @param {Page} page @param {string} selector @param {'start' | 'end'} block */
async function tapAtEdge(page, selector, block) {
    await page
        .locator(selector)
        .evaluate((element, block) => element.scrollIntoView({ block }), block);
    await page.tap(selector);
}

describeInChromium('controls stay put', {
    async 'three taps on one spot all hit the + button'(open) {
        const page = await open(LONG_GAME, PHONE);
        const { x, y, width, height } = await page.locator('#more').boundingBox();
        for (let i = 0; i < 3; i++) await page.touchscreen.tap(x + width / 2, y + height / 2);
        assert.equal(await page.inputValue('#cells'), '3');
        assert.equal(await textOf(page, 'turn'), 'Your move');
    },

    async 'no control of the game moves, from the first hint to the result'(open) {
        for (const screen of [PHONE, LANDSCAPE_PHONE, LAPTOP])
            for (const link of [
                '#values=10,20,30,40,50,60,70,80,90,100,110,121&gme=x',
                '#values=2,7,1000000000&play=misere',
                '#values=3,40,18446744073709551615&game=staircase',
            ]) {
                const page = await open(link, screen);
                const isLong = await page.isVisible('#play-out');
                await assertControlsStay(page, '#match', [
                    () => page.click('#hint'),
                    () => page.selectOption('#from', { index: 3 }),
                    () => page.fill('#cells', '9'.repeat(25)),
                    () => page.selectOption('#from', { index: 2 }),
                    () => page.fill('#cells', '1'),
                    () => page.click('#play'),
                    () => letComputerMove(page),
                    () => page.click(isLong ? '#play-out' : '#undo'),
                ]);
            }
    },

    async 'the ending puts no button under the last cell, or where Undo was'(open) {
        const page = await open('#values=1,1&play=misere', PHONE);
        const lastCell = cellAt(page, 2, 1);
        await assertControlsStay(page, '#match', [() => lastCell.tap(), () => lastCell.tap()]);
        assert.ok(await page.isVisible('#go-back'));
        assert.equal(await page.locator('#board button').count(), 0);
    },

    async 'errors, questions and new moves do not move the controls beside the board'(open) {
        const page = await open('#values=9,9,9');
        await assertControlsStay(page, '[aria-labelledby=form-title]', [
            () => submitValues(page, 'x'),
            () => page.click('#copy'),
            () => submitValues(page, '1,500'),
        ]);
        await open('#values=9,9,9');
        await page.click('#typed-move-section .disclosure');
        await assertControlsStay(page, '#typed-move-section', [
            () => page.click('#play-typed'),
            () => page.fill('#move', '9 9 1'),
            () => page.click('#play-typed'),
            () => letComputerMove(page),
        ]);
        assert.equal((await playedMoves(page)).length, 2);
    },
});

describeInChromium('every message is on the screen of a phone', {
    async 'a hint'(open) {
        for (const screen of [PHONE, LANDSCAPE_PHONE]) {
            const page = await open('', screen);
            await page.tap('#hint');
            await assertOnScreen(page, '#preview');
        }
    },

    async 'a warning or an error about a link, wherever the page is scrolled'(open) {
        for (const screen of [PHONE, LANDSCAPE_PHONE]) {
            const page = await open('#values=3,18446744073709551615&game=staircase&plya=x', screen);
            await assertOnScreen(page, '#link-message');
            for (const hash of ['#values=1,2&gme=staircase', '#values=3,x,5', '#values=3,x,5']) {
                await page.locator('footer').scrollIntoViewIfNeeded();
                await page.goto(PAGE_URL + hash);
                await assertOnScreen(page, '#link-message');
            }
        }
    },

    async 'the refusal of a typed move, each time, and the result of a typed move'(open) {
        const page = await open('#values=1', PHONE);
        await page.tap('#typed-move-section .disclosure');
        await page.fill('#move', '7 7 7');
        for (let i = 0; i < 2; i++) {
            await tapAtEdge(page, '#play-typed', 'end');
            await assertOnScreen(page, '#move-error');
        }
        assert.equal(await page.inputValue('#move'), '7 7 7');
        await page.fill('#move', '1 1 1');
        await page.tap('#play-typed');
        await assertOnScreen(page, '#ending');
    },

    async 'the answer to Copy link'(open) {
        const page = await open('', PHONE);
        await tapAtEdge(page, '#copy', 'end');
        await page.waitForSelector('#copy-message:not(:empty)');
        await assertOnScreen(page, '#copy-message');
    },

    async 'a question or an error that a menu causes'(open) {
        const page = await open('', LANDSCAPE_PHONE);
        for (const [values, selector] of [
            ['1,500', '#question'],
            ['x', '#form-error'],
        ]) {
            await page.fill('#values', values);
            await page.locator('#game').evaluate((menu) => menu.scrollIntoView({ block: 'end' }));
            await page.selectOption('#game', 'staircase');
            await assertOnScreen(page, selector);
        }
    },

    async 'the result after Play it out'(open) {
        const page = await open(LONG_GAME, PHONE);
        await tapAtEdge(page, '#play-out', 'start');
        await assertOnScreen(page, '#ending');
    },
});
