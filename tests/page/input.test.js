'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const path = require('node:path');
const { url, PHONE, LAPTOP, text, turnIs, movesOf, start, inChromium } = require('./browser.js');

const program = path.join(
    process.env.ENIGMATIC_BUILD ?? path.join(__dirname, '../../build'),
    'enigmatic',
);
const enigmatic = (words, input) =>
    execFileSync(program, words, { input, encoding: 'utf8' }).trim().split('\n');

// In the page: presses each marked cell in a fresh game, and gives the moves that were played.
function movesOfMarkedCells(hashes) {
    const { document, history } = globalThis;
    const marked = () => document.querySelectorAll('#board button.taken');
    return hashes.map((hash) => {
        const played = new Set();
        for (let i = 0, count = 1; i < count; i++) {
            history.replaceState(null, '', hash);
            globalThis.onpopstate();
            document.querySelector('#hint').click();
            count = marked().length;
            marked()[i]?.click();
            played.add(document.querySelector('#moves code')?.textContent);
        }
        return [...played].join(' or ');
    });
}

inChromium('the page does not mislead', {
    async 'every marked cell plays the move that the program prints'(open) {
        const pages = [await open('', LAPTOP), await open('', PHONE)];
        for (const game of ['enigmatic', 'staircase'])
            for (const [size, max, misere] of [
                [3, 30, false],
                [4, 3, true],
                [50, 1e9, false],
                [50, 40, true],
                [300, 999, false],
            ]) {
                const rules = ['--game', game, ...(misere ? ['--misere'] : [])];
                const input = enigmatic([
                    'gen',
                    ...rules,
                    ...`--answer yes --cases 4 --size ${size} --max ${max}`.split(' '),
                ]);
                const winning = enigmatic(['--print', 'move', ...rules], input.join('\n')).map(
                    (line) => line.slice(4),
                );
                const hashes = input
                    .filter((_, i) => i > 0 && i % 2 === 0)
                    .map(
                        (values) =>
                            `#values=${values.replaceAll(' ', ',')}&game=${game}${misere ? '&play=misere' : ''}`,
                    );
                for (const page of pages)
                    assert.deepEqual(await page.evaluate(movesOfMarkedCells, hashes), winning);
            }
    },

    async 'so does a real click on a folded column'(open) {
        const page = await open('#values=3,5,20&game=staircase');
        await page.click('#hint');
        assert.match(await text(page, 'preview'), /that the mark stands for, 12 go\./);
        await page.locator('#board .taken').first().click();
        assert.equal((await movesOf(page))[0], '20 8');
    },

    async 'pasted text that has two readings gets a question'(open) {
        const page = await open('');
        for (const [pasted, reading, values] of [
            ['3\n1 2 3', 0, '1 2 3'],
            ['2\r\n1\r\n7\r\n2\r\n4 5\r\n', 1, '4 5'],
            ['3\n1,2,3', 0, '1 2 3'],
            ['1\n2\n[4,5]', 0, '4 5'],
            ['3\n1 2 3', 1, '1 2 3 3'],
            ['1,500\n2,500', 0, '1500 2500'],
            ['1 000 000', 1, '0 0 1'],
            ['3\n1\n7\n2\n4 5', 0, '7'],
        ]) {
            const before = await text(page, 'position');
            await start(page, pasted);
            assert.equal(await text(page, 'position'), before);
            await page.selectOption('#reading', { index: reading });
            await page.click('#use-reading');
            assert.equal(await text(page, 'position'), values);
        }
    },

    async 'a pasted file stays, for its other cases and for other rules'(open) {
        const page = await open('');
        await start(page, '2\n1\n3\n2\n4 5');
        await page.selectOption('#convention', 'misere');
        assert.ok(await page.isVisible('#match'));
        await page.click('#use-reading');
        assert.equal(page.url(), `${url}#values=3&play=misere`);
        await page.selectOption('#reading', { index: 1 });
        await page.click('#use-reading');
        await page.selectOption('#game', 'staircase');
        assert.equal(page.url(), `${url}#values=4,5&game=staircase&play=misere`);
        const entries = await page.evaluate('history.length');
        await page.click('#new-game');
        assert.equal(await page.evaluate('history.length'), entries);
        await page.click('#examples button');
        await page.goBack();
        await page.reload();
        await page.selectOption('#reading', { index: 0 });
        await page.click('#use-reading');
        assert.equal(await text(page, 'position'), '3');
    },

    async 'a game stays while a question is open'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2,2-2-1');
        await start(page, '3\n1 2 3');
        await page.selectOption('#game', 'staircase');
        assert.deepEqual(await movesOf(page), ['3 5 2', '2 2 1']);
        await page.click('#use-reading');
        assert.equal(page.url(), `${url}#values=1,2,3&game=staircase`);
    },

    async 'a link with an illegal move offers those before it'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2,2-2-1,9-9-9');
        await page.click('text=Open its first 2 moves');
        assert.equal(page.url(), `${url}#values=3,5,5,8&moves=3-5-2,2-2-1`);
        assert.equal(await text(page, 'link-problem'), '');
    },

    async 'a count of cells that is none is left as typed, and plays nothing'(open) {
        const page = await open('');
        for (const typed of ['', '0', 'abc', '1e9', '2.5', '5', '-1', '1,2']) {
            await page.selectOption('#from', { index: 1 });
            await page.fill('#cells', '3');
            await page.fill('#cells', '');
            await page.keyboard.type(typed);
            await page.keyboard.press('Enter');
            await page.click('#play', { force: true });
            assert.deepEqual([await page.inputValue('#cells'), await movesOf(page)], [typed, []]);
            assert.match(await text(page, 'preview'), /a whole number from 1 to 4/);
        }
    },

    async 'a link is read as it was meant, or says what was not understood'(open) {
        for (const [link, values, game, problem] of [
            ['#values=1,500', '1 500', 'enigmatic', /^$/],
            ['#Values=1,2,3', '1 2 3', 'enigmatic', /^$/],
            ['?values=1,2,3&utm_source=x', '1 2 3', 'enigmatic', /^$/],
            ['#values=1,2&amp;game=staircase', '1 2', 'staircase', /^$/],
            ['#value=1,2,3', '3 5 5 8', 'enigmatic', /“value” is none of values, game/],
            [
                '#values=1&gme=staircase&values=2',
                '1',
                'enigmatic',
                /“gme”.*“values” is given a second/,
            ],
            ['#values=1,2&game=foo', '1,2', 'enigmatic', /“game” must be .* not “foo”/],
            ['#values=2&moves=2-2-1,9-9-9', '2', 'enigmatic', /its move 2, “9 9 9”, is not legal/],
        ]) {
            const page = await open(link);
            assert.deepEqual(
                [await page.inputValue('#values'), await page.inputValue('#game')],
                [values, game],
            );
            assert.match(await text(page, 'link-problem'), problem);
        }
    },

    async 'what is shortened is counted rightly, and keeps what has changed'(open) {
        const page = await open('#values=1,3,6,10,15,21,28,36,45,55,66,78&game=staircase', PHONE);
        const rows = await page.locator('#heaps th').allTextContents();
        const hidden = Number(rows.join(' ').match(/\((\d+) more/)[1]);
        assert.equal(rows.length - 2 + hidden, 6);
        const evens = Array.from({ length: 50 }, (_, i) => 2 * i + 2);
        await start(page, evens.join(' '));
        await page.selectOption('#from', { index: 25 });
        assert.match(
            await text(page, 'preview'),
            /leaves 2 \(22 more\) 48 49 52 \(23 more\) 100\./,
        );
        assert.equal(await text(page, 'all-values'), evens.join(' '));
    },

    async 'the menus show the rules in force, and the proof fits them'(open) {
        const page = await open('#values=2');
        const proof = () => page.innerText('[aria-labelledby=proof-title]');
        assert.match(await proof(), /rows as heaps[^]*exactly when the xor is 0/);
        await start(page, 'bad');
        await page.selectOption('#game', 'staircase');
        assert.equal(page.url(), `${url}#values=2&game=staircase`);
        assert.equal(await text(page, 'outlook'), 'With best play, you win.');
        await page.selectOption('#convention', 'misere');
        assert.match(await proof(), /steps as heaps[^]*Misère/);
        assert.doesNotMatch(
            await proof(),
            /rows as heaps|exactly when the xor is 0|formula that fails/,
        );
    },

    async 'a bad link shows no winner, and a loosely spelt one opens'(open) {
        for (const hash of [
            '#values=<img/src=x>',
            '#values=1&game=chess',
            '#values=1&moves=5-5-1',
        ]) {
            const page = await open(hash);
            assert.match(await text(page, 'link-problem'), /^Cannot open this link/);
            assert.doesNotMatch(await page.innerText('body'), /best play|xor/);
            assert.equal(await page.locator('img').count(), 0);
            await start(page, '1');
            await turnIs(page, 'Your move');
        }
        const page = await open('#game=Staircase&play=misère');
        assert.deepEqual(
            [await page.inputValue('#game'), await page.inputValue('#convention')],
            ['staircase', 'misere'],
        );
    },

    async 'a link of release 1.0 opens the same position'(open) {
        const page = await open('#values=0,3,18446744073709551615&game=staircase&play=misere');
        assert.equal(await text(page, 'position'), '0 3 18446744073709551615');
        assert.equal(await text(page, 'turn'), 'Your move');
    },

    async 'bad text gets its reason, which goes with good text'(open) {
        const page = await open('#values=4,2');
        const refusals = [
            ['', /no values/],
            ['1 −3', /"−3" has a minus sign/],
            ['18446744073709551616', /too large/],
            ['1 '.repeat(10001), /10,000/],
            ['7'.repeat(1100000), /1 MB/],
        ];
        for (const [values, message] of refusals) {
            await start(page, values);
            assert.match(await text(page, 'setup-error'), message);
            assert.equal(await text(page, 'position'), '2 4');
        }
        for (const values of ['[1, 2, 3],', '1; 2; 3']) {
            await start(page, values);
            assert.deepEqual(
                [await text(page, 'position'), await text(page, 'setup-error')],
                ['1 2 3', ''],
            );
        }
    },
});
