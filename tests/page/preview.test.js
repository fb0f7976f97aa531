// The page must never play a move other than the one that it is previewing.
'use strict';
const assert = require('node:assert/strict');
const {
    PHONE,
    textOf,
    letComputerMove,
    cellAt,
    playedMoves,
    describeInChromium,
} = require('./browser.js');

const bottomRightCell = (page) => page.locator('#board .cell').last();

async function centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

const previewedValues = async (page) => (await textOf(page, 'preview')).match(/leaves (.*)\.$/)[1];

describeInChromium('only the previewed move is played', {
    async 'a touch that starts before the computer moves plays nothing'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2', PHONE);
        const devtools = await page.context().newCDPSession(page);
        const touchPoints = [await centreOf(bottomRightCell(page))];
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
        await letComputerMove(page);
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        await page.waitForSelector('#preview:has-text("Press again")');
        assert.equal((await playedMoves(page)).length, 2);
    },

    async 'a mouse at rest does not replace the preview of the focused cell'(open) {
        const page = await open('#values=3,5,5,8');
        await bottomRightCell(page).hover();
        await page.keyboard.press('Tab');
        for (let round = 0; round < 2; round++) {
            const previewed = await previewedValues(page);
            await page.keyboard.press('Enter');
            assert.equal(await textOf(page, 'position'), previewed);
            await letComputerMove(page);
            // Chromium sends pointer events for a new board shortly after it is drawn.
            await page.evaluate('new Promise((resolve) => setTimeout(resolve, 200))');
        }
    },

    async 'a click on a new board under a mouse at rest previews the move first'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2');
        await bottomRightCell(page).hover();
        await letComputerMove(page);
        await page.mouse.down();
        await page.mouse.up();
        assert.equal((await playedMoves(page)).length, 2);
        const previewed = await previewedValues(page);
        await page.mouse.down();
        await page.mouse.up();
        assert.equal(await textOf(page, 'position'), previewed);
    },

    async 'Enter on the board plays the hint, whichever cell has the focus'(open) {
        const page = await open('#values=3,5,5,8');
        await page.press('#hint', 'Enter');
        await page.keyboard.press('Shift+Tab');
        await page.keyboard.press('Enter');
        assert.deepEqual(await playedMoves(page), ['3 5 2']);
    },

    async 'an arrow key replaces the hint with the move of the focused cell'(open) {
        const page = await open('#values=3,5,5,8');
        await page.press('#hint', 'Enter');
        await page.keyboard.press('Shift+Tab');
        await page.keyboard.press('ArrowDown');
        assert.equal(await previewedValues(page), '3 5 5 7');
        assert.equal(await page.inputValue('#cells'), '1');
        await page.keyboard.press('Enter');
        assert.deepEqual(await playedMoves(page), ['8 8 1']);
    },

    async 'moving the mouse over the board keeps a typed count'(open) {
        for (const [index, typed] of [
            [0, '2'],
            [1, '2'],
            [1, '99'],
        ]) {
            const page = await open('#values=3,5,5,8');
            await page.selectOption('#from', { index });
            const column = await page.inputValue('#from');
            await page.fill('#cells', typed);
            await bottomRightCell(page).hover();
            await page.mouse.move(0, 0);
            assert.equal(await page.inputValue('#from'), column);
            assert.equal(await page.inputValue('#cells'), typed);
        }
    },

    async 'the selected move stays the same when the phone is rotated'(open) {
        const page = await open('#values=3,5,5,8', { ...PHONE, colorScheme: 'light' });
        await cellAt(page, 4, 6).tap();
        const previewBefore = await textOf(page, 'preview');
        await page.setViewportSize({ width: 640, height: 360 });
        await page.waitForSelector('#folding-note:has-text("Equal rows")', { state: 'attached' });
        assert.equal(await previewedValues(page), previewBefore.match(/leaves (.*)\.$/)[1]);
        assert.equal(await page.locator('#board .taken').count(), 1);
        await bottomRightCell(page).tap();
        assert.deepEqual(await playedMoves(page), []);
        const previewed = await previewedValues(page);
        await bottomRightCell(page).tap();
        assert.equal(await textOf(page, 'position'), previewed);
    },
});
