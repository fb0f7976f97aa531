'use strict';
const assert = require('node:assert/strict');
const axe = require('axe-core');
const { PHONE, LAPTOP, DESKTOP, text, start, inChromium } = require('./browser.js');

const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1).join(',');

// In the page: how a cell that is no heap stands out from the card, as WCAG measures it.
function faintContrast() {
    const { document, getComputedStyle } = globalThis;
    const light = (colour) =>
        colour
            .match(/\d+/g)
            .reduce(
                (sum, part, i) =>
                    sum + [0.2126, 0.7152, 0.0722][i] * ((part / 255 + 0.055) / 1.055) ** 2.4,
                0.05,
            );
    const edge = light(
        getComputedStyle(document.querySelector('#board .rest'), '::before').borderTopColor,
    );
    const card = light(getComputedStyle(document.querySelector('#match')).backgroundColor);
    return Math.max(edge / card, card / edge);
}

inChromium('the page can be read', {
    async 'the first screen has the aim, the winner and the controls'(open) {
        for (const screen of [PHONE, LAPTOP]) {
            const page = await open('', screen);
            for (const part of [
                'text=Take the last cell to win',
                '#outlook',
                '#hint',
                '#undo',
                '#play',
                '#from',
            ]) {
                const { y, height } = await page.locator(part).boundingBox();
                assert.ok(y + height <= screen.viewport.height, `${part} ends at ${y + height}`);
            }
        }
    },

    async 'a browser that cannot start the page is told so'(open) {
        const page = await open('');
        assert.ok(await page.isHidden('#cannot-start'));
        const old = await page.context().browser().newPage();
        await old.addInitScript('delete globalThis.WebAssembly');
        await old.goto(page.url());
        assert.ok(await old.isVisible('#cannot-start'));
        await old.close();
    },

    async 'a refusal of a long list is on the screen'(open) {
        const page = await open('', { ...PHONE, viewport: { width: 360, height: 740 } });
        await page.fill('#values', `${upTo(500)} x`);
        await page.tap('#new-game');
        const { y, height } = await page.locator('#setup-error').boundingBox();
        assert.ok(y >= 0 && y + height <= 741);
    },

    async 'a number that fits its table is not broken, and nor is a short position'(open) {
        const page = await open('#values=2,7,1000000000&moves=2-2-1,1-1-1', PHONE);
        const lines = await page.locator('#heaps td, .whole').evaluateAll((parts) =>
            parts.map((part) => {
                const range = globalThis.document.createRange();
                range.selectNodeContents(part);
                return range.getClientRects().length;
            }),
        );
        assert.ok(lines.length > 9 && lines.every((count) => count <= 1));
    },

    async 'there is a note on folding only if something is folded'(open) {
        const page = await open(`#values=${upTo(13)}`, DESKTOP);
        assert.equal(await text(page, 'folding'), '');
        assert.equal(await text(await open('', PHONE), 'folding'), '');
        await start(page, upTo(10000));
        assert.match(await text(page, 'folding'), /The dots stand for/);
    },

    async 'axe finds nothing, in light or dark, and faint cells stand out'(open) {
        for (const [screen, colorScheme] of [
            [PHONE, 'dark'],
            [PHONE, 'light'],
            [DESKTOP, 'dark'],
            [LAPTOP, 'light'],
        ]) {
            const page = await open('', screen);
            await page.emulateMedia({ colorScheme });
            await page.evaluate(axe.source);
            for (const hash of [
                '#values=2,7,50&game=staircase',
                '#values=1&moves=1-1-1&play=misere',
                '#values=x',
            ]) {
                await page.evaluate(`history.replaceState(null, '', '${hash}'), onpopstate()`);
                if (hash.includes('staircase')) {
                    assert.ok((await page.evaluate(faintContrast)) >= 3);
                    await page.click('#hint');
                    await page.click('#typing-part summary');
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
