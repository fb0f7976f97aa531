// Checks that no text is clipped or overflows, in Chromium, Firefox and WebKit. The page is loaded in
// an iframe of several widths. A script cannot reach into a file: iframe, so a local server is used.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const { after, before, test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const puppeteer = require('puppeteer-core');
const { chromium } = require('playwright-core');
const { PAGE_URL, findProgram } = require('./browser.js');
const { findOverflow } = require('./find-overflow.js');

const WIDTHS = [320, 360, 640, 900, 1440];
const script = `(${findOverflow})(${JSON.stringify(WIDTHS)})`;

const server = http.createServer((request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
        request.url === '/page'
            ? fs.readFileSync(new URL(PAGE_URL))
            : '<iframe src="/page"></iframe>',
    );
});
const serverUrl = () => `http://127.0.0.1:${server.address().port}/`;
before(() => once(server.listen(0, '127.0.0.1'), 'listening'));
after(() => server.close().closeAllConnections());

function assertNoOverflow({ checkCount, overflows }) {
    assert.deepEqual(overflows, []);
    assert.ok(checkCount >= 50 * WIDTHS.length);
}

test('no text overflows in Chromium with a touch screen', async (context) => {
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
    });
    context.after(() => browser.close());
    const page = await browser.newPage({ hasTouch: true });
    await page.goto(serverUrl());
    assertNoOverflow(await page.evaluate(script));
});

/** Returns the path of Firefox, or null if there is none. Ubuntu has a `firefox` script that only
 * says to install the snap, and that script fails when it is asked for its version.
 * @returns {string | null} */
function findFirefox() {
    try {
        const firefox = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');
        const version = execFileSync(firefox, ['--version'], { encoding: 'utf8', stdio: 'pipe' });
        return version.includes('Firefox') ? firefox : null;
    } catch {
        return null;
    }
}

test('no text overflows in Firefox, and a whole game can be played with the mouse', async (context) => {
    const executablePath = findFirefox();
    if (!executablePath) {
        assert.ok(!process.env.CI, 'Firefox is not available, and CI may not skip its test');
        // tests/list-skipped looks for "skipped: " in the log of CTest.
        console.log('skipped: the page in Firefox (Firefox is not available)');
        context.skip('Firefox is not available');
        return;
    }
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(serverUrl());
    assertNoOverflow(await page.evaluate(script));

    const waitForUserTurn = async () =>
        (
            await page.waitForFunction('/^You/.test(turn.textContent) && turn.textContent')
        ).jsonValue();
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(`${PAGE_URL}#values=1,2,2`);
    while ((await waitForUserTurn()) === 'Your move') {
        await page.click('#hint');
        await page.click('#board button.taken');
    }
    assert.equal(await waitForUserTurn(), 'You win!');
});

async function findFreePort() {
    const listener = http.createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const { port } = listener.address();
    listener.close();
    return port;
}

// Debian's WebKitGTK is driven by plain WebDriver requests. It has no headless mode, so it runs in Xvfb.
test('no text overflows in WebKit', async (context) => {
    const port = await findFreePort();
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
        detached: true,
        stdio: 'ignore',
    });
    context.after(() => process.kill(-driver.pid));
    async function post(path, body) {
        const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
            method: 'POST',
            body: JSON.stringify(body),
        });
        const { value } = await reply.json();
        assert.ok(reply.ok, JSON.stringify(value));
        return value;
    }
    const isDriverReady = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
    for (let tries = 0; tries < 600 && !(await isDriverReady()); tries++) await sleep(100);

    const { sessionId } = await post('/session', {
        capabilities: { alwaysMatch: { timeouts: { script: 280000 } } },
    });
    await post(`/session/${sessionId}/url`, { url: serverUrl() });
    assertNoOverflow(
        await post(`/session/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    );
});
