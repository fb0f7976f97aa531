// Drives build/web/index.html in Chromium, from disk.
'use strict';
const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const file = path.join(__dirname, '../build/web/index.html');
const url = pathToFileURL(file).href;

const text = (page, id) => page.textContent(`#${id}`);
const turnIs = (page, words) => page.waitForSelector(`#turn:has-text("${words}")`);
const cell = (page, column, height) =>
    page.locator(`#board [aria-label^="Column ${column}, height ${height}:"]`);

async function start(page, values) {
    await page.fill('#values', values);
    await page.press('#values', 'Enter');
}

const scenarios = {
    async 'a whole game, won by following the hints'(open) {
        const page = await open('#values=1,2,2');
        while ((await text(page, 'turn')) === 'Your move') {
            await page.click('#hint');
            const [, move] = (await text(page, 'preview')).match(/^Hint: play ([\d ]+),/);
            await page.locator(`#board [aria-label$="play ${move}"]`).first().click();
            await turnIs(page, 'You');
        }
        assert.equal(await text(page, 'turn'), 'The computer cannot move. You win!');
    },

    async 'a preview, a visible answer, the xor, the link and an undo'(open) {
        const page = await open('');
        await cell(page, 3, 2).hover();
        assert.equal(await text(page, 'preview'), 'l r k = 3 5 2, which leaves 2 4 4 8');
        assert.equal(await page.locator('#board .taken').count(), 3);
        assert.equal(await page.textContent('#why .total .bits'), '101');
        await cell(page, 4, 8).click();
        await page.waitForFunction(
            'preview.textContent.startsWith("The computer plays") && board.querySelector(".taken")',
        );
        await turnIs(page, 'Your move');
        assert.equal(await text(page, 'news'), 'You played 8 8 1. The computer played 3 7 1.');
        assert.equal(await page.textContent('#why .total .bits'), '000');
        assert.equal(page.url(), `${url}#values=2,4,4,6`);
        await page.click('#undo');
        assert.equal(await text(page, 'position'), '3 5 5 8');
    },

    async 'the keyboard alone'(open) {
        const page = await open('#values=1,1');
        for (let i = 0; i < 20 && !(await page.locator('#board :focus').count()); i++)
            await page.keyboard.press('Tab');
        await page.keyboard.press('ArrowRight');
        assert.match(await text(page, 'preview'), /1 1 2/);
        await page.keyboard.press('Enter');
        await turnIs(page, 'You win!');
    },

    async 'a link to the staircase game in misère play, on a dark phone'(open) {
        const phone = {
            viewport: { width: 340, height: 700 },
            hasTouch: true,
            colorScheme: 'dark',
        };
        const page = await open('#values=0,3&game=staircase&play=misere', phone);
        assert.equal(
            await page.evaluate('getComputedStyle(document.body).backgroundColor'),
            'rgb(20, 23, 28)',
        );
        await cell(page, 2, 2).tap();
        await turnIs(page, 'You cannot move. You win!');
        await start(page, '1 2 3 4 5 6 7 8 9 10 11 12 13 18446744073709551615');
        assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 340);
    },

    async 'the computer may begin, and a new game cancels its move'(open) {
        const page = await open('#values=1,1');
        await page.selectOption('#first', 'computer');
        await turnIs(page, 'The computer wins.');
        await page.click('button[data-values="1 2 3 4"]');
        await page.selectOption('#first', 'you');
        await page.waitForTimeout(1500);
        assert.equal(await text(page, 'position'), '1 2 3 4');
    },

    async 'large positions are folded, and stay exact'(open) {
        const page = await open('#values=2,18446744073709551615');
        assert.match(await text(page, 'board'), /1 × 18,446,744,073,709,551,613/);
        await cell(page, 2, '18446744073709551615').hover();
        assert.match(await text(page, 'preview'), /leaves 2 18446744073709551614$/);
        await start(page, Array.from({ length: 10000 }, (_, i) => i + 1).join(', '));
        assert.match(await text(page, 'folding'), /9,992 values and 9,992 rows are left out/);
        assert.equal(await page.textContent('#why .total .name'), '10000');
    },

    async 'bad input gets a message, stays text, and loses no game'(open) {
        const markup = '<img/src=x>';
        const page = await open(`#values=${encodeURIComponent(markup)}`);
        assert.equal(
            await text(page, 'setup-error'),
            `Cannot open this link: "${markup}" is not a whole number in plain digits.`,
        );
        assert.equal(await page.locator('img').count(), 0);
        await start(page, '[4, 2]');
        const refusals = [
            ['', /no values/],
            ['1 -3', /minus sign/],
            ['18446744073709551616', /too large/],
            ['1 '.repeat(10001), /up to 10,000/],
            ['7'.repeat(300000), /too much text/],
        ];
        for (const [values, message] of refusals) {
            await start(page, values);
            assert.match(await text(page, 'setup-error'), message);
        }
        await page.goto(`${url}#values=1&game=chess`);
        await page.waitForSelector('#setup-error:has-text("enigmatic or staircase")');
        await page.fill('#move', '2 4 2');
        await page.click('#play');
        assert.equal(
            await text(page, 'move-error'),
            'Not a legal move: fewer than k values are equal to r.',
        );
        assert.equal(await text(page, 'position'), '2 4');
    },
};

test('the page', async (suite) => {
    assert.ok(fs.statSync(file).size < 200000);
    const executablePath =
        process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim();
    const browser = await chromium.launch({ executablePath });
    for (const [name, scenario] of Object.entries(scenarios)) {
        await suite.test(name, async () => {
            const trouble = [];
            await scenario(async (hash, options) => {
                const page = await browser.newPage(options);
                page.on('pageerror', (error) => trouble.push(error));
                page.on(
                    'request',
                    (request) => request.url().startsWith(url) || trouble.push(request.url()),
                );
                await page.goto(url + hash);
                await turnIs(page, 'Your move');
                return page;
            });
            assert.deepEqual(trouble, []);
        });
    }
    await browser.close();
});
