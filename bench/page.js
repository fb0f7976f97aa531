// The part of the benchmark that times the web page in Chromium. A user pastes a contest input,
// starts one of its cases, and then pastes other values over it.
'use strict';
const fs = require('node:fs');
const { pathToFileURL } = require('node:url');
const { median, roundCount, shellOutput } = require('./measure.js');
const { printHeader, printRow } = require('./table.js');

/**
 * @typedef {import('playwright-core').Page} Page
 *
 * @typedef {object} Step
 * @property {string} name
 * @property {URL} [url]  is opened before the timing starts
 * @property {string} [clipboardText]  is copied before the timing starts
 * @property {(page: Page) => Promise<void>} perform
 * @property {string} expectation  a script that must be true in the page after the step
 */

const ROUNDS = roundCount(5);
const PAGE_URL = pathToFileURL('../web/index.html');
const BARE_PAGE_URL = pathToFileURL('bare.html');
const VIEWPORT = { width: 1366, height: 650 };

/** The baseline for a paste: Chromium alone must lay out every line of a textarea. */
const BARE_PAGE = `<!doctype html>
<textarea id="values" spellcheck="false" style="width: 26rem; height: 16rem; font: 1rem monospace"></textarea>`;

/** The page takes up to 10,000 cases. */
const CASE_COUNTS = [1000, 10000];
const VALUES_PER_CASE = 5;

/**
 * Returns a contest input with random values from 1 to 10^9. The generator is std::minstd_rand.
 * @param {number} caseCount
 * @returns {string}
 */
function contestInput(caseCount) {
    let state = 1;
    function nextValue() {
        state = (state * 48271) % 2147483647;
        return 1 + (state % 1e9);
    }
    const lines = [`${caseCount}`];
    for (let i = 0; i < caseCount; i++) {
        const values = Array.from({ length: VALUES_PER_CASE }, nextValue);
        lines.push(`${VALUES_PER_CASE}`, values.join(' '));
    }
    return lines.join('\n');
}

/**
 * Returns the step that selects all the text in the Values field, and pastes `text` over it.
 * @param {string} name
 * @param {string} text
 * @returns {Step}
 */
function pasteStep(name, text) {
    return {
        name,
        clipboardText: text,
        async perform(page) {
            await page.focus('#values');
            await page.keyboard.press('Control+A');
            await page.keyboard.press('Control+V');
        },
        expectation: `document.getElementById('values').value.length === ${text.length}`,
    };
}

/**
 * @param {string} name
 * @param {string} selector
 * @param {string} expectation
 * @returns {Step}
 */
function buttonStep(name, selector, expectation) {
    async function perform(/** @type {Page} */ page) {
        await page.focus(selector);
        await page.keyboard.press('Enter');
    }
    return { name, perform, expectation };
}

/**
 * @param {number} caseCount
 * @returns {Step[]}
 */
function stepsFor(caseCount) {
    const listsEveryCase = `document.getElementById('reading').length > ${caseCount}`;
    const hasStartedCase = `location.hash.split(',').length === ${VALUES_PER_CASE}`;
    const input = contestInput(caseCount);
    return [
        { ...pasteStep('Baseline: paste into a bare textarea', input), url: BARE_PAGE_URL },
        { ...pasteStep('Paste into Values', input), url: PAGE_URL },
        buttonStep('New game', '#new-game', listsEveryCase),
        buttonStep('Use these', '#use-reading', hasStartedCase),
        pasteStep('Replace the paste with 1 2 3', '1 2 3'),
    ];
}

/**
 * The second callback runs after the first frame has been painted.
 * @param {Page} page
 */
async function awaitPaint(page) {
    await page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
    );
}

/**
 * Returns the wall time from the step's first input until its result is painted, in milliseconds.
 * @param {Page} page
 * @param {Step} step
 * @returns {Promise<number>}
 */
async function timeStep(page, { name, url, clipboardText, perform, expectation }) {
    if (url) await page.goto(url.href, { waitUntil: 'networkidle' });
    if (clipboardText)
        await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(clipboardText)})`);
    await awaitPaint(page);
    const start = performance.now();
    await perform(page);
    await awaitPaint(page);
    const elapsed = performance.now() - start;
    if (!(await page.evaluate(expectation))) throw new Error(`The step "${name}" had no effect.`);
    return elapsed;
}

/**
 * Performs the steps in a new tab, and returns the time of each.
 * @param {import('playwright-core').Browser} browser
 * @param {Step[]} steps
 * @returns {Promise<number[]>}
 */
async function timeSteps(browser, steps) {
    const page = await browser.newPage({ viewport: VIEWPORT, permissions: ['clipboard-write'] });
    const times = [];
    for (const step of steps) times.push(await timeStep(page, step));
    await page.close();
    return times;
}

/** Times the two sizes in turn for several rounds, so that noise affects them alike. */
async function benchmarkPage() {
    // This is loaded here so that the other parts of the benchmark run without npm's packages.
    const { chromium } = require('playwright-core');
    const executablePath = process.env.CHROMIUM ?? shellOutput('command -v chromium').trim();
    const browser = await chromium.launch({ executablePath });
    fs.writeFileSync(BARE_PAGE_URL, BARE_PAGE);
    const [smallSteps, largeSteps] = CASE_COUNTS.map(stepsFor);
    const smallRounds = [];
    const largeRounds = [];
    for (let round = 0; round < ROUNDS; round++) {
        smallRounds.push(await timeSteps(browser, smallSteps));
        largeRounds.push(await timeSteps(browser, largeSteps));
    }
    await browser.close();

    console.log(`Chromium ${browser.version()}\n`);
    const timeColumns = CASE_COUNTS.map((count) => `${count.toLocaleString('en')} cases (ms)`);
    printHeader('Step', ...timeColumns, 'Ratio');
    for (const [index, { name }] of smallSteps.entries()) {
        const small = median(smallRounds.map((times) => times[index]));
        const large = median(largeRounds.map((times) => times[index]));
        printRow(name, small.toFixed(0), large.toFixed(0), (large / small).toFixed(1));
    }
}

module.exports = { benchmarkPage };
