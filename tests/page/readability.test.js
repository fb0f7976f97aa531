// Checks what is on the screen, line breaks, contrast and accessibility.
'use strict';
const assert = require('node:assert/strict');
const axe = require('axe-core');
const {
    PHONE,
    LAPTOP,
    DESKTOP,
    textOf,
    submitValues,
    describeInChromium,
} = require('./browser.js');

const valuesUpTo = (n) => Array.from({ length: n }, (_, i) => i + 1).join(',');

// Runs in the browser. Returns the lowest WCAG contrast ratio of a hollow cell's border to the card.
function hollowCellContrast() {
    const { document, getComputedStyle } = globalThis;
    const luminance = (colour) =>
        colour
            .match(/\d+/g)
            .reduce(
                (sum, channel, i) =>
                    sum + [0.2126, 0.7152, 0.0722][i] * ((channel / 255 + 0.055) / 1.055) ** 2.4,
                0.05,
            );
    const borderOf = (cell) => luminance(getComputedStyle(cell, '::before').borderTopColor);
    const borders = [...document.querySelectorAll('#board .hollow')].map(borderOf);
    const card = luminance(getComputedStyle(document.querySelector('#match')).backgroundColor);
    return Math.min(...borders.map((border) => Math.max(border / card, card / border)));
}

describeInChromium('the page can be read', {
    async 'the first screen has the aim, the winner and the controls'(open) {
        for (const screen of [PHONE, LAPTOP]) {
            const page = await open('', screen);
            for (const selector of [
                'text=Take the last cell to win',
                '#forecast',
                '#hint',
                '#undo',
                '#play',
                '#from',
            ]) {
                const { y, height } = await page.locator(selector).boundingBox();
                assert.ok(
                    y + height <= screen.viewport.height,
                    `${selector} ends at ${y + height}`,
                );
            }
        }
    },

    async 'a browser that cannot start the page is told so'(open) {
        const page = await open('');
        assert.ok(await page.isHidden('#cannot-start'));
        const oldBrowser = await page.context().browser().newPage();
        await oldBrowser.addInitScript('delete globalThis.WebAssembly');
        await oldBrowser.goto(page.url());
        assert.ok(await oldBrowser.isVisible('#cannot-start'));
        await oldBrowser.close();
    },

    async 'a refusal of a long list is on the screen'(open) {
        const page = await open('', { ...PHONE, viewport: { width: 360, height: 740 } });
        await page.fill('#values', `${valuesUpTo(500)} x`);
        await page.tap('#new-game');
        const { y, height } = await page.locator('#form-error').boundingBox();
        assert.ok(y >= 0 && y + height <= 741);
    },

    async 'no line break falls inside a short number or a short list of values'(open) {
        const page = await open('#values=2,7,1000000000&moves=2-2-1,1-1-1', PHONE);
        const lineCounts = await page.locator('#heaps td, .no-break').evaluateAll((elements) =>
            elements.map((element) => {
                const range = globalThis.document.createRange();
                range.selectNodeContents(element);
                return range.getClientRects().length;
            }),
        );
        assert.ok(lineCounts.length > 9 && lineCounts.every((count) => count <= 1));
    },

    async 'a value of 20 digits is never broken across lines in the Values field'(open) {
        const page = await open('#values=1', PHONE);
        const heightOfField = async () => (await page.locator('#values').boundingBox()).height;
        const oneLine = await heightOfField();
        const value = '18446744073709551615';
        await page.fill('#values', value);
        assert.equal(await heightOfField(), oneLine);
        assert.ok(await page.isHidden('#values-overflow-note'));
        await page.fill('#values', `${value},${value}`);
        assert.equal(await heightOfField(), oneLine);
        assert.ok(await page.isVisible('#values-overflow-note'));
    },

    async 'playable and dead hollow cells differ in colour and line style, on either turn'(open) {
        for (const first of ['you', 'computer']) {
            const page = await open(`#values=1,1&game=staircase&first=${first}`);
            const [playable, dead] = await page.locator('#board .hollow').evaluateAll((cells) =>
                cells.map((cell) => {
                    const style = globalThis.getComputedStyle(cell, '::before');
                    return { colour: style.borderTopColor, line: style.borderTopStyle };
                }),
            );
            assert.notEqual(playable.colour, dead.colour);
            assert.notEqual(playable.line, dead.line);
        }
    },

    async 'there is a note on folding only if something is folded'(open) {
        const page = await open(`#values=${valuesUpTo(13)}`, DESKTOP);
        assert.equal(await textOf(page, 'folding-note'), '');
        assert.equal(await textOf(await open('', PHONE), 'folding-note'), '');
        await submitValues(page, valuesUpTo(10000));
        assert.match(await textOf(page, 'folding-note'), /The dots stand for/);
    },

    async 'axe finds no violation in either colour scheme, and hollow cells have contrast'(open) {
        for (const [screen, colorScheme] of [
            [PHONE, 'dark'],
            [PHONE, 'light'],
            [DESKTOP, 'dark'],
            [LAPTOP, 'light'],
        ]) {
            // An invalid link comes first, because later it would leave the game on the screen.
            const page = await open('#values=x', screen);
            await page.emulateMedia({ colorScheme });
            await page.evaluate(axe.source);
            for (const hash of [
                '#values=x',
                '#values=2,7,50&game=staircase',
                '#values=1,1&moves=1-1-2&play=misere',
            ]) {
                await page.evaluate(`history.replaceState(null, '', '${hash}'), onpopstate()`);
                if (hash.includes('staircase')) {
                    assert.ok((await page.evaluate(hollowCellContrast)) >= 3);
                    await page.click('#hint');
                    await page.click('#typed-move-section .disclosure');
                }
                const { violations } = await page.evaluate(
                    "axe.run({resultTypes: ['violations']})",
                );
                assert.deepEqual(
                    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
                    [],
                );
            }
        }
    },
});
