// What the page's tests share. They drive build/web/index.html, from disk.
'use strict';
const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const url = pathToFileURL(path.join(__dirname, '../../build/web/index.html')).href;
const locate = (name) => execSync(`command -v ${name}`, { encoding: 'utf8' }).trim();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

const text = (page, id) => page.textContent(`#${id}`);

// In the page: the computer's pauses last until a test ends them, so that no test races a clock.
function holdLongTimers() {
    const { setTimeout: set, clearTimeout: clear } = globalThis;
    const held = new Map();
    let last = 0;
    globalThis.setTimeout = (action, ms, ...rest) =>
        ms >= 400 && ms < 1000 ? (held.set(--last, action), last) : set(action, ms, ...rest);
    globalThis.clearTimeout = (id) => held.delete(id) || clear(id);
    globalThis.endPauses = () => {
        for (const [id, action] of held) if (held.delete(id)) action();
    };
}

const letComputerMove = (page) => page.evaluate('endPauses()');

async function turnIs(page, words) {
    await letComputerMove(page);
    assert.ok((await text(page, 'turn')).includes(words), await text(page, 'turn'));
}

const cell = (page, column, height) =>
    page.locator(`#board [aria-label="Column ${column}, height ${height}"]`);
const movesOf = (page) => page.locator('#moves code').allTextContents();

async function start(page, values) {
    await page.fill('#values', values);
    await page.press('#values', 'Enter');
}

// Each scenario is given a way to open the page. None may raise an error or fetch anything.
function inChromium(title, scenarios) {
    test(title, async (suite) => {
        const browser = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? locate('chromium'),
        });
        suite.after(() => browser.close());
        for (const [name, scenario] of Object.entries(scenarios)) {
            await suite.test(name, async () => {
                const trouble = [];
                await scenario(async (hash, options = LAPTOP) => {
                    const page = await (await browser.newContext(options)).newPage();
                    await page.addInitScript(holdLongTimers);
                    page.on('pageerror', (error) => trouble.push(error));
                    page.on(
                        'request',
                        (sent) => sent.url().startsWith(url) || trouble.push(sent.url()),
                    );
                    await page.goto(url + hash);
                    await page.waitForSelector('body[data-open]');
                    return page;
                });
                assert.deepEqual(trouble, []);
            });
            await Promise.all(browser.contexts().map((context) => context.close()));
        }
    });
}

module.exports = {
    url,
    locate,
    PHONE,
    LAPTOP,
    DESKTOP,
    text,
    turnIs,
    letComputerMove,
    cell,
    movesOf,
    start,
    inChromium,
};
