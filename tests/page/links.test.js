// Opens the page from links, both valid and invalid.
'use strict';
const assert = require('node:assert/strict');
const {
    PAGE_URL,
    textOf,
    awaitTurn,
    playedMoves,
    submitValues,
    describeInChromium,
} = require('./browser.js');

describeInChromium('links', {
    async 'a link with an illegal move offers to open the moves before that move'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2,2-2-1,9-9-9');
        await page.click('text=Open its first 2 moves');
        assert.equal(page.url(), `${PAGE_URL}#values=3,5,5,8&moves=3-5-2,2-2-1`);
        assert.equal(await textOf(page, 'link-message'), '');
    },

    async 'the moves before an illegal one open with all the rules of their link'(open) {
        const link = '#values=3,9&game=staircase&play=misere&first=computer&moves=9-5';
        const page = await open(`${link},7-1`);
        await page.click('text=Open its first move');
        assert.equal(await page.evaluate('location.hash'), link);
    },

    async 'a link is read leniently, and the page names any part that it ignores'(open) {
        for (const [link, values, game, message] of [
            ['#values=1,500', '1 500', 'enigmatic', /^$/],
            ['#Values=1,2,3', '1 2 3', 'enigmatic', /^$/],
            ['?values=1,2,3&utm_source=x', '1 2 3', 'enigmatic', /^$/],
            ['#values=1,2&amp;game=staircase', '1 2', 'staircase', /^$/],
            [
                '#value=1,2,3',
                '3 5 5 8',
                'enigmatic',
                /“value” is not one of the fields values, game/,
            ],
            ['#values=1&gme=staircase&values=2', '1', 'enigmatic', /“gme”.*“values” appears twice/],
            ['#values=1,2&game=foo', '1,2', 'enigmatic', /“game” must be .* not “foo”/],
            ['#values=2&moves=2-2-1,9-9-9', '2', 'enigmatic', /its move 2, “9 9 9”, is not legal/],
        ]) {
            const page = await open(link);
            assert.deepEqual(
                [await page.inputValue('#values'), await page.inputValue('#game')],
                [values, game],
            );
            assert.match(await textOf(page, 'link-message'), message);
        }
    },

    async 'an invalid link shows no winner, and letter case and accents do not matter'(open) {
        for (const hash of [
            '#values=<img/src=x>',
            '#values=1&game=chess',
            '#values=1&moves=5-5-1',
        ]) {
            const page = await open(hash);
            assert.match(await textOf(page, 'link-message'), /^Cannot open this link/);
            assert.doesNotMatch(await page.innerText('body'), /best play|xor/);
            assert.equal(await page.locator('img').count(), 0);
            await submitValues(page, '1');
            await awaitTurn(page, 'Your move');
        }
        const page = await open('#game=Staircase&play=misère');
        assert.deepEqual(
            [await page.inputValue('#game'), await page.inputValue('#convention')],
            ['staircase', 'misere'],
        );
    },

    async 'an invalid link leaves the game in progress as it is'(open) {
        const link = '#values=3,5,5,8&play=misere&moves=3-5-2';
        const invalidLinks = [
            '#values=3,x,5',
            '#game=chess',
            '#game=staircase&moves=9-9',
            '#value=1,2,3',
            '#1,2,3',
        ];
        for (const hash of invalidLinks) {
            const page = await open(link);
            await page.goto(PAGE_URL + hash);
            assert.equal(await page.evaluate('location.hash'), link);
            assert.equal(await page.inputValue('#values'), '3 5 5 8');
            await awaitTurn(page, 'Your move');
            assert.equal((await playedMoves(page)).length, 2);
            assert.match(await textOf(page, 'link-message'), /^Cannot open this link/);
        }
    },

    async 'a link of release 1.0 opens the same position'(open) {
        const page = await open('#values=0,3,18446744073709551615&game=staircase&play=misere');
        assert.equal(await textOf(page, 'position'), '0 3 18446744073709551615');
        assert.equal(await textOf(page, 'turn'), 'Your move');
    },
});
