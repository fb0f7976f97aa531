'use strict';
const assert = require('node:assert/strict');
const { PHONE, text, letComputerMove, cell, movesOf, inChromium } = require('./browser.js');

const bottomRight = (page) => page.locator('#board .cell').last();

async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

const leftByPreview = async (page) => (await text(page, 'preview')).match(/leaves (.*)\.$/)[1];

inChromium('what is played is the move on show', {
    async 'a touch that lasts across the reply plays nothing'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2', PHONE);
        const screen = await page.context().newCDPSession(page);
        const touchPoints = [await middleOf(bottomRight(page))];
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
        await letComputerMove(page);
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        await page.waitForSelector('#preview:has-text("Press again")');
        assert.equal((await movesOf(page)).length, 2);
    },

    async 'a mouse that lies still does not take the show from the keyboard'(open) {
        const page = await open('#values=3,5,5,8');
        await bottomRight(page).hover();
        await page.keyboard.press('Tab');
        for (let round = 0; round < 2; round++) {
            const shown = await leftByPreview(page);
            await page.keyboard.press('Enter');
            assert.equal(await text(page, 'position'), shown);
            await letComputerMove(page);
            await page.evaluate('new Promise((done) => setTimeout(done, 200))'); // for hover to settle
        }
    },

    async 'nor does its click play a move that it has not shown'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2');
        await bottomRight(page).hover();
        await letComputerMove(page);
        await page.mouse.down();
        await page.mouse.up();
        assert.equal((await movesOf(page)).length, 2);
        const shown = await leftByPreview(page);
        await page.mouse.down();
        await page.mouse.up();
        assert.equal(await text(page, 'position'), shown);
    },

    async 'a choice is the same move after the phone is turned'(open) {
        const page = await open('#values=3,5,5,8', { ...PHONE, colorScheme: 'light' });
        await cell(page, 4, 6).tap();
        const chosen = await text(page, 'preview');
        await page.setViewportSize({ width: 640, height: 360 });
        await page.waitForSelector('#folding:has-text("Equal rows")', { state: 'attached' });
        assert.equal(await leftByPreview(page), chosen.match(/leaves (.*)\.$/)[1]);
        await bottomRight(page).tap();
        assert.deepEqual(await movesOf(page), []);
        const shown = await leftByPreview(page);
        await bottomRight(page).tap();
        assert.equal(await text(page, 'position'), shown);
    },
});
