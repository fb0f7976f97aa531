// Checks that the page's hints, tables and proof are true for the game in play.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const path = require('node:path');
const {
    PAGE_URL,
    PHONE,
    LAPTOP,
    textOf,
    playedMoves,
    submitValues,
    describeInChromium,
} = require('./browser.js');

const program = path.join(
    process.env.ENIGMATIC_BUILD ?? path.join(__dirname, '../../build'),
    'enigmatic',
);
const runEnigmatic = (args, input) =>
    execFileSync(program, args, { input, encoding: 'utf8' }).trim().split('\n');

// Runs in the browser. For each link, asks for a hint and clicks each marked cell in a fresh game.
// Returns the different moves that the clicks played, which should be one move for each link.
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

describeInChromium('the hints and explanations are true', {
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
                const input = runEnigmatic([
                    'gen',
                    ...rules,
                    ...`--answer yes --cases 4 --size ${size} --max ${max}`.split(' '),
                ]);
                const winning = runEnigmatic(['--print', 'move', ...rules], input.join('\n')).map(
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

    async 'a hint says that no move wins exactly when the position is lost'(open) {
        // In a single column each move takes one cell, so the column's height decides the game.
        for (const [link, opening] of [
            ['#values=1', /^Hint:/],
            ['#values=2', /^No move wins\./],
            ['#values=1&play=misere', /^No move wins\./],
            ['#values=2&play=misere', /^Hint:/],
        ]) {
            const page = await open(link);
            await page.click('#hint');
            assert.match(await textOf(page, 'preview'), opening);
        }
    },

    async 'a real click on a folded cell plays the hinted move'(open) {
        const page = await open('#values=3,5,20&game=staircase');
        await page.click('#hint');
        assert.match(await textOf(page, 'preview'), /not to scale: the move takes 12 cells\./);
        await page.locator('#board .taken').first().click();
        assert.equal((await playedMoves(page))[0], '20 8');
    },

    async 'a shortened list counts what it omits, and shows the values that changed'(open) {
        const page = await open('#values=1,3,6,10,15,21,28,36,45,55,66,78&game=staircase', PHONE);
        const rows = await page.locator('#heaps th').allTextContents();
        const hidden = Number(rows.join(' ').match(/\((\d+) more/)[1]);
        assert.equal(rows.length - 2 + hidden, 6);
        const evens = Array.from({ length: 50 }, (_, i) => 2 * i + 2);
        await submitValues(page, evens.join(' '));
        await page.selectOption('#from', { index: 25 });
        assert.match(
            await textOf(page, 'preview'),
            /leaves 2 \(22 more\) 48 49 52 \(23 more\) 100\./,
        );
        assert.equal(await textOf(page, 'all-values'), evens.join(' '));
    },

    async 'the menus show the rules in force, and the proof fits them'(open) {
        const page = await open('#values=2');
        const proof = () => page.innerText('[aria-labelledby=proof-title]');
        assert.match(await proof(), /rows as heaps[^]*exactly when the xor is 0/);
        await page.selectOption('#game', 'staircase');
        assert.equal(page.url(), `${PAGE_URL}#values=2&game=staircase`);
        assert.equal(await textOf(page, 'forecast'), 'With best play, you win.');
        await page.selectOption('#convention', 'misere');
        assert.match(await proof(), /steps as heaps[^]*misère/);
        assert.doesNotMatch(
            await proof(),
            /rows as heaps|exactly when the xor is 0|formula that fails/,
        );
    },
});
