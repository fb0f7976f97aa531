// Plays games on the page with a mouse, a finger and the keyboard.
'use strict';
const assert = require('node:assert/strict');
const {
    PAGE_URL,
    PHONE,
    LANDSCAPE_PHONE,
    LOW_WINDOW,
    textOf,
    awaitTurn,
    letComputerMove,
    cellAt,
    playedMoves,
    submitValues,
    describeInChromium,
} = require('./browser.js');

async function playHint(page) {
    await page.click('#hint');
    await page.click('#play');
    await awaitTurn(page, 'You');
}

describeInChromium('a game can be played', {
    async 'a reload keeps the start, the moves and a win; Back shows the game before'(open) {
        const page = await open('#values=1,2,2');
        while ((await textOf(page, 'turn')) === 'Your move') await playHint(page);
        const moves = await playedMoves(page);
        await page.reload();
        await page.waitForSelector('body[data-has-match]');
        await awaitTurn(page, 'You win!');
        assert.deepEqual(await playedMoves(page), moves);
        for (const button of ['#new-game', '#restart']) {
            await page.click(button);
            assert.deepEqual(
                [await textOf(page, 'position'), await playedMoves(page)],
                ['1 2 2', []],
            );
            await page.goBack();
            await page.waitForSelector('#ending');
            await awaitTurn(page, 'You win!');
        }
    },

    async 'the last game can be reopened after a menu or an example has replaced it'(open) {
        const page = await open('#values=3,5,5,8');
        await playHint(page);
        const link = page.url();
        await page.selectOption('#game', 'staircase');
        await page.click('#examples button');
        await page.click('#last-game');
        assert.equal(page.url(), link);
        assert.equal(await page.inputValue('#game'), 'enigmatic');
    },

    async 'a new game cancels the move that the computer was about to make'(open) {
        const page = await open('#values=1,2,3,4&first=computer');
        await page.selectOption('#first', 'you');
        await letComputerMove(page);
        assert.equal(await textOf(page, 'position'), '1 2 3 4');
    },

    async 'the link can be copied'(open) {
        const page = await open('#values=1,2', {
            permissions: ['clipboard-read', 'clipboard-write'],
        });
        await page.click('#copy');
        await page.waitForSelector('#copy-message:has-text("copied")');
        assert.equal(
            await page.evaluate('navigator.clipboard.readText()'),
            `${PAGE_URL}#values=1,2`,
        );
    },

    async 'hovering previews a move, and each move and the result are announced'(open) {
        const page = await open('#values=2');
        await cellAt(page, 1, 2).hover();
        assert.match(await textOf(page, 'preview'), /That leaves 1\.$/);
        await cellAt(page, 1, 2).click();
        assert.match(
            await page.getByRole('status').first().textContent(),
            /^You: take 1 .* leaves 1\./,
        );
        await awaitTurn(page, 'The computer wins.');
        assert.match(
            await textOf(page, 'announcement'),
            /^Computer: take 1 .* The computer took the last cell, which wins\. The computer wins\.$/,
        );
    },

    async 'one tap previews a move and a second plays it, on a cell of at least 33 px'(open) {
        const page = await open('#values=1,2,3,4,5,6,7,8,9,10,11,12', PHONE);
        const target = page.locator('#board button').last();
        const { width, height } = await target.boundingBox();
        assert.ok(Math.min(width, height) >= 33);
        await target.tap();
        assert.match(await textOf(page, 'preview'), /^Press again to take/);
        assert.deepEqual(await playedMoves(page), []);
        await target.tap();
        assert.ok((await playedMoves(page)).length > 0);
    },

    async 'the move picker reaches a move that the board does not draw'(open) {
        const page = await open('#values=2,3,1000000000&game=staircase');
        await page.selectOption('#from', { index: 3 });
        await page.locator('#cells').selectText();
        await page.keyboard.type('123456');
        await page.click('#play');
        assert.equal((await playedMoves(page))[0], '1000000000 999876544');
        await page.selectOption('#game', 'enigmatic');
        await submitValues(page, Array.from({ length: 50 }, (_, i) => i + 1).join(' '));
        await page.selectOption('#from', { index: 25 });
        await page.click('#more');
        assert.ok((await page.locator('#board .taken').count()) > 0);
        await page.click('#play');
        assert.equal((await playedMoves(page))[0], '25 26 1');
    },

    async 'an illegal typed move is refused with its reason'(open) {
        const page = await open('#values=2,4');
        await page.click('#typed-move-section .disclosure');
        await page.locator('#move').pressSequentially('2 4 2');
        await page.press('#move', 'Enter');
        assert.equal(
            await textOf(page, 'move-error'),
            'Not a legal move: fewer than 2 values are equal to 4.',
        );
    },

    async 'the keyboard keeps its focus ring to the end, and Space does not scroll'(open) {
        const page = await open('#values=1,1,3');
        await page.keyboard.press('Tab');
        await page.keyboard.press('ArrowDown');
        while ((await textOf(page, 'turn')) === 'Your move') {
            await page.keyboard.press('Space');
            await page.keyboard.press('Space');
            assert.equal(
                await page.locator('#board:focus-visible, #board :focus-visible').count(),
                1,
            );
            await letComputerMove(page);
        }
        assert.equal(await page.locator('#board:focus-visible').count(), 1);
        assert.equal(await page.evaluate('scrollY'), 0);
    },

    async 'a hint stays when the mouse or the focus moves'(open) {
        const page = await open('');
        await page.click('#hint');
        const hint = await textOf(page, 'preview');
        await cellAt(page, 4, 8).hover();
        await page.keyboard.press('Shift+Tab');
        await page.mouse.move(0, 0);
        assert.equal(await textOf(page, 'preview'), hint);
        assert.equal(await page.locator('#board .taken').count(), 3);
    },

    async 'Undo stays under the pointer'(open) {
        const page = await open(
            '#values=6,10,9,2,8,6,5,4&moves=1-11-0,1-11-0,1-11-0,1-11-0,1-11-0,1-11-0',
        );
        const { x, y } = await page.locator('#undo').boundingBox();
        for (let i = 0; i < 3; i++) await page.mouse.click(x + 3, y + 3);
        assert.equal(await textOf(page, 'position'), '2 4 5 6 6 8 9 10');
    },

    async 'a hint gives its reason, and a mouse or a finger can dismiss it'(open) {
        const page = await open('', PHONE);
        await page.tap('#hint');
        assert.match(
            await textOf(page, 'preview'),
            /^Hint: The xor of all the heaps is 5, and 4 xor 5 = 1, so cut a row of 4 to 1\./,
        );
        await page.tap('text=Cancel');
        assert.deepEqual(
            [await textOf(page, 'preview'), await page.locator('#board .taken').count()],
            ['', 0],
        );
    },

    async 'the end says who took the last cell, and where the win was lost'(open) {
        const page = await open('#values=1,1&play=misere&moves=1-1-2');
        assert.match(
            `${await page.innerText('#board')} ${await page.innerText('#review')}`,
            /The computer wins\.\s+You took the last cell, which loses\.\s+.* at move 1, from 1 1\. That move was to take 1 from 2 values equal to 1\.\s+The move that keeps the win is to take 1 from 1 value equal to 1\./,
        );
    },

    async 'the losing move is marked even if it was early, and can be replayed'(open) {
        const moves = Array.from({ length: 8 }, (_, i) => `${8 - i}-${8 - i}-1`);
        const page = await open(`#values=1,9&moves=9-9-1,1-1-1,${moves}`);
        assert.match(
            await page.innerText('#moves li:visible'),
            /^9 9 1 You: .* threw the win away/,
        );
        await page.click('text=Go back to move 1');
        assert.deepEqual([await textOf(page, 'position'), await playedMoves(page)], ['1 9', []]);
    },

    async 'going back to the losing move shows the whole board'(open) {
        const page = await open('#values=9&game=staircase&moves=9-8,8-0', LOW_WINDOW);
        await page.evaluate('scrollTo(0, 250)');
        await page.click('#go-back');
        assert.ok((await page.locator('#board').boundingBox()).y >= 0);
    },

    async 'the last move stays under the board'(open) {
        const page = await open('#values=3,5,5,8&moves=3-5-2,2-2-1', PHONE);
        await page.tap('#hint');
        assert.match(await page.innerText('#last-move'), /^Computer: take 1 .* leaves 1 4 4 8\.$/);
    },

    async 'a game that cannot end soon says so, and can be played out'(open) {
        assert.ok(await (await open('')).isHidden('#play-out'));
        const page = await open('#values=1000,1001');
        assert.match(await page.innerText('#length-warning'), /at least 1,001 more moves/);
        await page.click('#play-out');
        await page.reload();
        assert.match(await page.innerText('#ending'), /You win![^]*you take the last cell/);
        await page.click('#undo');
        assert.equal(await textOf(page, 'turn'), 'Your move');
    },

    async 'a game with only forced moves ends early, but a link may hold such moves'(open) {
        const page = await open('#values=1000000000&moves=1-1000000000-1,1-1000000000-0');
        assert.match(
            await page.innerText('#board'),
            /computer wins\.\s+All the remaining moves are forced: 999,999,998/,
        );
        assert.equal((await playedMoves(page)).length, 2);
    },

    async 'holding Enter or Space down plays only one move'(open) {
        for (const key of ['Enter', 'Space']) {
            const page = await open('#values=9,9,9');
            await page.keyboard.press('Tab');
            for (let i = 0; i < 4; i++) {
                await page.keyboard.down(key);
                await letComputerMove(page);
            }
            await page.keyboard.up(key);
            assert.equal((await playedMoves(page)).length, 2);
        }
    },

    async 'when the computer moves first, each move is credited to the right player'(open) {
        const page = await open('#values=9,9,9&first=computer&moves=9-9-1,9-9-1');
        const players = await page.locator('#moves li').allTextContents();
        assert.deepEqual(
            players.map((text) => text.match(/(\w+):/)[1]),
            ['Computer', 'You'],
        );
    },

    async 'when the computer moves first, Undo returns to the last turn of the user'(open) {
        for (const moves of ['9-9-1,9-9-1', '9-9-1,9-9-1,9-9-1']) {
            const page = await open(`#values=9,9,9&first=computer&moves=${moves}`);
            await page.click('#undo');
            assert.deepEqual(await playedMoves(page), ['9 9 1']);
            assert.equal(await page.getAttribute('#undo', 'aria-disabled'), 'true');
        }
    },

    async 'Restart reopens a game that was played out'(open) {
        const page = await open('#values=1000,1001&rest=best');
        await page.click('#restart');
        assert.equal(await textOf(page, 'turn'), 'Your move');
    },

    async 'a staircase of many equal values has cells to play'(open) {
        const page = await open('#values=0,0,0,0,0,0,2,2,5,5,5,5,5,5,5,5&game=staircase', PHONE);
        const labels = await page.locator('#board .column-label').allTextContents();
        assert.deepEqual(labels, ['0', '2', '5']);
        assert.equal(await page.locator('#board button').count(), 5);
    },

    async 'a digit that is typed during the reply stops nothing, and is kept'(open) {
        const page = await open('#values=3,5,5,8');
        await page.selectOption('#from', { index: 1 });
        await page.press('#cells', 'Enter');
        await page.evaluate('runOneComputerTimer()');
        await page.keyboard.type('2');
        assert.match(await textOf(page, 'preview'), /^The computer will/);
        await awaitTurn(page, 'Your move');
        assert.equal((await playedMoves(page)).length, 2);
        assert.equal(await page.inputValue('#cells'), '2');
    },

    async 'the board takes the focus when the focused button disappears'(open) {
        const page = await open('#values=1000,1001');
        await page.press('#play-out', 'Enter');
        assert.equal(await page.locator('#board:focus').count(), 1);
        await open('#values=1,1&moves=1-1-1,1-1-1');
        await page.press('#go-back', 'Enter');
        assert.equal(await page.locator('#board button:focus').count(), 1);
    },

    async 'the preview of a tap is on the screen in landscape'(open) {
        const page = await open('', LANDSCAPE_PHONE);
        await page.locator('#board button').first().tap();
        const { y, height } = await page.locator('#preview').boundingBox();
        assert.ok(y >= 0 && y + height <= 360);
    },
});
