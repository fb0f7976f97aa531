// No text is cut off, in any of three engines. The page is served here, so that a frame may hold it.
'use strict';
const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const { after, before, test } = require('node:test');
const { setTimeout: pause } = require('node:timers/promises');
const puppeteer = require('puppeteer-core');
const { chromium } = require('playwright-core');
const { url, locate } = require('./browser.js');
const { sweep } = require('./find-overflow.js');

const WIDTHS = [320, 360, 640, 900, 1440];
const script = `(${sweep})(${JSON.stringify(WIDTHS)})`;

const server = http.createServer((request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
        request.url === '/page' ? fs.readFileSync(new URL(url)) : '<iframe src="/page"></iframe>',
    );
});
const address = () => `http://127.0.0.1:${server.address().port}/`;
before(() => once(server.listen(0, '127.0.0.1'), 'listening'));
after(() => server.close().closeAllConnections());

function assertAllFits({ looks, misfits }) {
    assert.deepEqual(misfits, []);
    assert.ok(looks >= 50 * WIDTHS.length);
}

test('in Chromium, by touch', async (context) => {
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? locate('chromium'),
    });
    context.after(() => browser.close());
    const page = await browser.newPage({ hasTouch: true });
    await page.goto(address());
    assertAllFits(await page.evaluate(script));
});

test('in Firefox, which also plays a whole game by mouse', async (context) => {
    const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath: process.env.FIREFOX ?? locate('firefox-esr', 'firefox'),
    });
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(address());
    assertAllFits(await page.evaluate(script));

    const turn = async () =>
        (
            await page.waitForFunction('/^You/.test(turn.textContent) && turn.textContent')
        ).jsonValue();
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(`${url}#values=1,2,2`);
    while ((await turn()) === 'Your move') {
        await page.click('#hint');
        await page.click('#board button.taken');
    }
    assert.equal(await turn(), 'You win!');
});

async function freePort() {
    const listener = http.createServer().listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const { port } = listener.address();
    listener.close();
    return port;
}

// Debian's WebKit speaks plain WebDriver, and needs a display.
test('in WebKit', async (context) => {
    const port = await freePort();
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
    const isUp = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
    for (let tries = 0; tries < 600 && !(await isUp()); tries++) await pause(100);

    const { sessionId } = await post('/session', {
        capabilities: { alwaysMatch: { timeouts: { script: 280000 } } },
    });
    await post(`/session/${sessionId}/url`, { url: address() });
    assertAllFits(
        await post(`/session/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    );
});
