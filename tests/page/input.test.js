// Types and pastes text into the Values and Cells fields.
'use strict';
const assert = require('node:assert/strict');
const { PAGE_URL, textOf, playedMoves, submitValues, describeInChromium } = require('./browser.js');

describeInChromium('typed and pasted text', {
    async 'pasted text that has two readings gets a question'(open) {
        const page = await open('');
        for (const [pasted, reading, values] of [
            ['3\n1 2 3', 0, '1 2 3'],
            ['2\r\n1\r\n7\r\n2\r\n4 5\r\n', 1, '4 5'],
            ['3\n1,2,3', 0, '1 2 3'],
            ['1\n2\n[4,5]', 0, '4 5'],
            ['3\n1 2 3', 1, '1 2 3 3'],
            ['1,500\n2,500', 0, '1500 2500'],
            ['1,25,500', 0, '125500'],
            ['1,25,500', 1, '1 25 500'],
            ['1 000 000', 1, '0 0 1'],
            ['3\n1\n7\n2\n4 5', 0, '7'],
        ]) {
            const before = await textOf(page, 'position');
            await submitValues(page, pasted);
            assert.equal(await textOf(page, 'position'), before);
            await page.selectOption('#reading', { index: reading });
            await page.click('#use-reading');
            assert.equal(await textOf(page, 'position'), values);
            assert.ok(await page.isHidden('#question'));
        }
    },

    async 'a grouped number of 2^64 is questioned, and cannot be chosen as one value'(open) {
        const page = await open('#values=4,2');
        await submitValues(page, '18,446,744,073,709,551,616');
        assert.match(await page.innerText('#ambiguity'), /18446744073709551616.* too large/);
        assert.equal(await textOf(page, 'position'), '2 4');
        const options = await page.locator('#reading option').allTextContents();
        assert.deepEqual(options, ['18 446 744 73 709 551 616']);
        await page.click('#use-reading');
        assert.equal(await textOf(page, 'position'), '18 73 446 551 616 709 744');

        await submitValues(page, '18,446,744,073,709,551,615');
        await page.click('#use-reading');
        assert.equal(await textOf(page, 'position'), '18446744073709551615');
    },

    async 'a reading with too many values is refused, and the question stays open'(open) {
        const page = await open('#values=4,2');
        await submitValues(page, `10000\n${'1 '.repeat(10000)}`);
        await page.selectOption('#reading', { index: 1 });
        await page.click('#use-reading');
        assert.match(await textOf(page, 'form-error'), /this list has 10,001/);
        assert.equal(await textOf(page, 'position'), '2 4');
        assert.ok(await page.isVisible('#question'));
    },

    async 'the menus return to the rules in play when a question is abandoned'(open) {
        const page = await open('#values=3,5,5,8');
        await submitValues(page, '1,500');
        await page.selectOption('#convention', 'misere');
        await page.fill('#values', '1 2');
        assert.equal(await page.inputValue('#convention'), 'normal');
    },

    async 'a pasted contest input is kept, for its other cases and for other rules'(open) {
        const page = await open('');
        await submitValues(page, '2\n1\n3\n2\n4 5');
        await page.selectOption('#convention', 'misere');
        assert.ok(await page.isVisible('#match'));
        await page.click('#use-reading');
        assert.equal(page.url(), `${PAGE_URL}#values=3&play=misere`);
        await page.click('#new-game');
        await page.selectOption('#reading', { index: 1 });
        await page.click('#use-reading');
        await page.selectOption('#game', 'staircase');
        assert.equal(page.url(), `${PAGE_URL}#values=4,5&game=staircase&play=misere`);
        const entries = await page.evaluate('history.length');
        await page.click('#new-game');
        await page.click('#use-reading');
        assert.equal(await page.evaluate('history.length'), entries);
        await page.click('#examples button');
        await page.goBack();
        await page.reload();
        await page.waitForSelector('body[data-has-match]');
        await page.click('#new-game');
        await page.selectOption('#reading', { index: 0 });
        await page.click('#use-reading');
        assert.equal(await textOf(page, 'position'), '3');
    },

    async 'the current game is kept while a question is open'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2,2-2-1');
        await submitValues(page, '3\n1 2 3');
        await page.selectOption('#game', 'staircase');
        assert.deepEqual(await playedMoves(page), ['3 5 2', '2 2 1']);
        await page.click('#use-reading');
        assert.equal(page.url(), `${PAGE_URL}#values=1,2,3&game=staircase`);
    },

    // bench/page.js measures the time. A test of the time would depend on the machine's load.
    async 'the page has no details element, which would make a long text slow to edit'(open) {
        const page = await open('');
        assert.equal(await page.locator('details').count(), 0);
    },

    async 'a long text from an input method is inserted as one edit, at the caret'(open) {
        const page = await open('#values=7,9');
        const column = '8\n'.repeat(100);
        await page.evaluate("editCount = 0; addEventListener('input', () => editCount++)");
        await page.press('#values', 'End');
        await page.keyboard.press('ArrowLeft');
        await page.keyboard.insertText(column);
        assert.equal(await page.evaluate('editCount'), 1);
        await page.keyboard.type('1');
        assert.equal(await page.inputValue('#values'), `7 ${column}19`);
    },

    async 'the last of 10,000 cases can be chosen'(open) {
        const cases = Array.from({ length: 10000 }, (_, index) => `2 1 ${index + 1}`);
        const page = await open('');
        await page.fill('#values', `10000\n${cases.join('\n')}`);
        await page.click('#new-game');
        await page.selectOption('#reading', { label: 'Case 10000: 1 10000' });
        await page.click('#use-reading');
        assert.equal(await textOf(page, 'position'), '1 10000');
    },

    async 'a count of cells may be typed in groups of three digits'(open) {
        for (const typed of ['1,500', '1 500']) {
            const page = await open('#values=1,2000&game=staircase');
            await page.selectOption('#from', { index: 2 });
            await page.fill('#cells', typed);
            await page.click('#play');
            assert.deepEqual(await playedMoves(page), ['2000 500']);
        }
    },

    async 'an invalid count of cells is left as typed, and plays nothing'(open) {
        const page = await open('');
        for (const typed of ['', '0', 'abc', '1e9', '2.5', '5', '-1', '1,2']) {
            await page.selectOption('#from', { index: 1 });
            await page.fill('#cells', '3');
            await page.fill('#cells', '');
            await page.keyboard.type(typed);
            await page.keyboard.press('Enter');
            await page.click('#play', { force: true });
            assert.deepEqual(
                [await page.inputValue('#cells'), await playedMoves(page)],
                [typed, []],
            );
            assert.match(await textOf(page, 'preview'), /a whole number from 1 to 4/);
        }
    },

    async 'invalid values show an error, and valid values clear the error'(open) {
        const page = await open('#values=4,2');
        const refusals = [
            ['', /no values/],
            ['1 −3', /"−3" has a minus sign/],
            ['18446744073709551616', /too large/],
            ['1 '.repeat(10001), /10,000/],
            ['7'.repeat(1100000), /1 MB/],
        ];
        for (const [values, message] of refusals) {
            await submitValues(page, values);
            assert.match(await textOf(page, 'form-error'), message);
            assert.equal(await textOf(page, 'position'), '2 4');
        }
        for (const values of ['[1, 2, 3],', '1; 2; 3']) {
            await submitValues(page, values);
            assert.deepEqual(
                [await textOf(page, 'position'), await textOf(page, 'form-error')],
                ['1 2 3', ''],
            );
        }
    },
});
