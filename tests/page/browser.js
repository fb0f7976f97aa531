// Helpers for the page's tests, which open build/web/index.html from disk in Chromium.
'use strict';
const assert = require('node:assert/strict');
const { execSync } = require('node:child_process');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

/** @typedef {import('playwright-core').Page} Page */

const PAGE_URL = pathToFileURL(path.join(__dirname, '../../build/web/index.html')).href;

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LANDSCAPE_PHONE = { ...PHONE, viewport: { width: 640, height: 360 } };
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const LOW_WINDOW = { viewport: { width: 1024, height: 490 } };
const HALF_WINDOW = { viewport: { width: 683, height: 625 } };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Returns the path of the first of the programs that is on the PATH. Throws if none is.
 * @param {string[]} names @returns {string} */
function findProgram(...names) {
    const command = names.map((name) => `command -v ${name}`).join(' || ');
    return execSync(command, { encoding: 'utf8' }).trim();
}

/** Runs in the browser. The computer's two pauses (see web/turn.js) then last until a test calls
 * runComputerTimers(), so that no test depends on real time. */
function installFakeComputerTimers() {
    const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = globalThis;
    const pending = new Map();
    let lastId = 0; // Fake ids are negative, so they never equal a real id.
    globalThis.setTimeout = (callback, ms, ...args) => {
        const isComputerPause = ms >= 400 && ms < 1000;
        if (!isComputerPause) return realSetTimeout(callback, ms, ...args);
        lastId--;
        pending.set(lastId, callback);
        return lastId;
    };
    globalThis.clearTimeout = (id) => {
        if (!pending.delete(id)) realClearTimeout(id);
    };
    globalThis.isComputerTimerPending = () => pending.size > 0;
    globalThis.runOneComputerTimer = () => {
        if (pending.size === 0) return;
        const [[id, callback]] = pending;
        pending.delete(id);
        callback();
    };
    globalThis.runComputerTimers = () => {
        while (pending.size > 0) globalThis.runOneComputerTimer();
    };
}

/** @param {Page} page @param {string} id */
const textOf = (page, id) => page.textContent(`#${id}`);

/** @param {Page} page */
const letComputerMove = (page) => page.evaluate('runComputerTimers()');

/** Waits until the page has handled the events of a scroll or a resize.
 * @param {Page} page */
const awaitFrames = (page) =>
    page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );

/** Lets the computer move, and then asserts that the heading above the board contains `expected`.
 * @param {Page} page @param {string} expected */
async function awaitTurn(page, expected) {
    await letComputerMove(page);
    const heading = await textOf(page, 'turn');
    assert.ok(heading.includes(expected), heading);
}

/** @param {Page} page @param {number} column @param {number} height */
const cellAt = (page, column, height) =>
    page.locator(`#board [aria-label="Column ${column}, height ${height}"]`);

/** @param {Page} page */
const playedMoves = (page) => page.locator('#moves code').allTextContents();

/** @param {Page} page @param {string} values */
async function submitValues(page, values) {
    await page.fill('#values', values);
    await page.press('#values', 'Enter');
}

/** Returns a function that opens a link. Creating a tab takes longer than most tests do, so one tab
 * is reused for each kind of screen. Uncaught errors and network requests are added to `errors`.
 * @param {import('playwright-core').Browser} browser @param {unknown[]} errors */
function createOpener(browser, errors) {
    const tabs = new Map();
    return async (hash, screen = LAPTOP) => {
        const key = JSON.stringify(screen);
        if (!tabs.has(key)) {
            const tab = await browser.newPage(screen);
            await tab.addInitScript(installFakeComputerTimers);
            tab.on('pageerror', (error) => errors.push(error));
            tab.on('request', (request) => {
                if (!request.url().startsWith(PAGE_URL)) errors.push(request.url());
            });
            await tab.goto(PAGE_URL);
            tabs.set(key, tab);
        }
        const page = tabs.get(key);
        await page.mouse.move(0, 0);
        await page.evaluate((url) => globalThis.history.pushState(null, '', url), PAGE_URL + hash);
        await page.reload();
        await page.waitForSelector('body[data-has-match]');
        return page;
    };
}

/** Defines a suite of tests, each of which gets a function open(hash, screen).
 * A test also fails if the page throws an error or makes a network request.
 * @param {string} title @param {Record<string, (open: Function) => Promise<void>>} tests */
function describeInChromium(title, tests) {
    test(title, async (suite) => {
        const browser = await chromium.launch({
            executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
            args: ['--disable-smooth-scrolling'], // An animation would outlast the step that began it.
        });
        suite.after(() => browser.close());
        const errors = [];
        const open = createOpener(browser, errors);
        for (const [name, body] of Object.entries(tests))
            await suite.test(name, async () => {
                await body(open);
                assert.deepEqual(errors.splice(0), []);
            });
    });
}

module.exports = {
    PAGE_URL,
    PHONE,
    LANDSCAPE_PHONE,
    LAPTOP,
    LOW_WINDOW,
    HALF_WINDOW,
    DESKTOP,
    findProgram,
    textOf,
    letComputerMove,
    awaitFrames,
    awaitTurn,
    cellAt,
    playedMoves,
    submitValues,
    describeInChromium,
};
