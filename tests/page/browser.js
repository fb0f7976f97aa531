// What the page's tests share. They drive build/web/index.html, from disk.
'use strict';
const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const url = pathToFileURL(path.join(__dirname, '../../build/web/index.html')).href;
const locate = (...names) =>
    execSync(names.map((name) => `command -v ${name}`).join(' || '), { encoding: 'utf8' }).trim();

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

// Starting a page takes longer than most scenarios do, so there is one for each kind of screen.
function pageKeeper(browser, trouble) {
    const pages = new Map();
    return async (hash, options = LAPTOP) => {
        const screen = JSON.stringify(options);
        if (!pages.has(screen)) {
            const fresh = await browser.newPage(options);
            await fresh.addInitScript(holdLongTimers);
            fresh.on('pageerror', (error) => trouble.push(error));
            fresh.on('request', (sent) => sent.url().startsWith(url) || trouble.push(sent.url()));
            await fresh.goto(url);
            pages.set(screen, fresh);
        }
        const page = pages.get(screen);
        await page.mouse.move(0, 0);
        await page.evaluate((address) => {
            globalThis.history.pushState(null, '', address);
            globalThis.history.scrollRestoration = 'manual';
        }, url + hash);
        await page.reload();
        await page.waitForSelector('body[data-open]');
        return page;
    };
}

// Each scenario is given a way to open the page. None may raise an error or fetch anything.
function inChromium(title, scenarios) {
    test(title, async (suite) => {
        const browser = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? locate('chromium'),
        });
        suite.after(() => browser.close());
        const trouble = [];
        const open = pageKeeper(browser, trouble);
        for (const [name, scenario] of Object.entries(scenarios))
            await suite.test(name, async () => {
                await scenario(open);
                assert.deepEqual(trouble.splice(0), []);
            });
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
