// Sends hundreds of random clicks, taps, keys and resizes to the page, also during the computer's
// turn, and checks the page after each. Set INPUT_SEED to try another sequence.
'use strict';
const assert = require('node:assert/strict');
const { LAPTOP, awaitFrames, letComputerMove, describeInChromium } = require('./browser.js');
const { createActions } = require('./random-actions.js');
const { takeSnapshot, watchEvents } = require('./random-snapshot.js');

/**
 * @typedef {ReturnType<typeof takeSnapshot>} Snapshot
 * @typedef {import('./random-actions.js').Action} Action
 * @typedef {import('./random-actions.js').Pick} Pick
 */

// The variable is not named SEED, because the Makefile exports SEED for the problem package.
const SEED = Number(process.env.INPUT_SEED || 1);
const ACTION_COUNT = 800;

// These are relative frequencies. The computer's timers run only as an action of their own.
const ACTION_WEIGHTS = {
    click: 6,
    tap: 6,
    nearMiss: 3,
    key: 8,
    tab: 2,
    shortcutOnCell: 1,
    spaceAfterMouseMove: 1,
    enterWhileHovering: 1,
    hoverAfterChoice: 1,
    leaveLostGame: 1,
    invalidCount: 1,
    hover: 7,
    timer: 7,
    focusAndEnter: 4,
    scroll: 1,
    resize: 2,
    menu: 2,
    values: 1,
    invalidValues: 1,
    link: 2,
    invalidLink: 1,
};

/** Returns a function that picks an item of an array, using the generator std::minstd_rand.
 * @param {number} seed @returns {Pick} */
function createPicker(seed) {
    let state = seed;
    return (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
    };
}

/** Plays the moves by the rules of the game, without using any of the page's code.
 * @param {string} game @param {bigint[]} initialValues @param {bigint[][]} moves
 * @returns {bigint[]} */
function valuesAfter(game, initialValues, moves) {
    let values = [...initialValues];
    for (const move of moves) {
        if (game === 'staircase') {
            const [from, to] = move;
            values[values.indexOf(from)] = to;
        } else {
            const [low, high, count] = move;
            const end = values.indexOf(high) + Number(count);
            values = values.map((value, i) => (value >= low && i < end ? value - 1n : value));
        }
    }
    return values;
}

/** @param {Snapshot} snapshot */
function assertAddressMenusAndBoardAgree(snapshot) {
    const fields = new URLSearchParams(snapshot.hash.slice(1));
    const game = fields.get('game') ?? 'enigmatic';
    const play = fields.get('play') ?? 'normal';
    const first = fields.get('first') ?? 'you';
    // While a question is open, the menus are for the match that the answer will start.
    if (!snapshot.isQuestionOpen) assert.deepEqual(snapshot.menus, [game, play, first]);
    assert.match(snapshot.aim, play === 'misere' ? /last cell loses/ : /last cell to win/);

    const moves = fields.get('moves')?.replaceAll('-', ' ').split(',') ?? [];
    assert.deepEqual(snapshot.moves, moves);
    const initialValues = fields.get('values').split(',').map(BigInt);
    const values = valuesAfter(
        game,
        initialValues,
        moves.map((move) => move.split(' ').map(BigInt)),
    );
    assert.equal(snapshot.values, values.join(' '));
    for (const label of snapshot.columnLabels.filter(Boolean))
        assert.ok(values.includes(BigInt(label)));

    if (!snapshot.turn.endsWith('move')) return;
    const isUserTurn = (first === 'you') === (moves.length % 2 === 0);
    assert.equal(snapshot.turn, isUserTurn ? 'Your move' : 'The computer’s move');
    assert.equal(snapshot.playableCount > 0, isUserTurn);
    assert.equal(snapshot.isComputerTimerPending, !isUserTurn);
    assert.equal(snapshot.marks.length > 0, snapshot.preview.includes('That leaves'));
}

/** Returns true if a move was played between the snapshots, and asserts that it was previewed.
 * @param {Snapshot} before @param {Snapshot} after @returns {boolean} */
function checkPlayedMove(before, after) {
    const setupOf = ({ hash }) => hash.replace(/&(moves|plya)=[^&]*/g, '');
    if (setupOf(before) !== setupOf(after) || after.moves.length !== before.moves.length + 1)
        return false;
    const [, description, result] = after.lastMove.match(/^\w+: (.*) (That leaves .*)$/);
    assert.ok(
        before.preview.includes(description) && before.preview.endsWith(result),
        before.preview,
    );
    assert.ok(before.marks.length > 0);
    return true;
}

/** @param {Snapshot} snapshot */
function assertTextIsWhole({ values, columnLabels, hasDots, foldingNote, ...snapshot }) {
    assert.deepEqual(snapshot.brokenNumbers, []);
    assert.equal(snapshot.wrapPointCount, 0, 'only a binary number may have a <wbr>');
    assert.doesNotMatch(snapshot.preview, /from (\d+) to \1\b/);
    assert.doesNotMatch(snapshot.errors.join(' '), /\b[lrk]\b/);
    assert.equal(foldingNote.includes('Or take from'), hasDots);
    const lowestValue = values.split(' ')[0];
    if (columnLabels.length > 0 && lowestValue.length <= 3)
        assert.equal(columnLabels[0], lowestValue);
}

/** @param {Action} action @param {Snapshot} before @param {Snapshot} after */
function assertPassiveActionChangesNothing({ isRefused }, before, after) {
    assert.deepEqual(after.moves, before.moves);
    assert.deepEqual([after.values, after.valuesText], [before.values, before.valuesText]);
    if (isRefused) assert.match(after.errors.join(' '), /Cannot .* Your game is unchanged/);
    if (!before.isMoveChosen) return;
    const resultOf = ({ preview }) => preview.replace(/.*That leaves/, '');
    assert.ok(after.isMoveChosen);
    assert.equal(resultOf(after), resultOf(before));
}

/** A key that the page does not take may scroll the page.
 * @param {Action} action @param {Snapshot} after @returns {boolean} */
function didUserScroll({ scrolls, key }, { wasKeyTaken }) {
    return scrolls || (['Space', 'ArrowDown'].includes(key) && !wasKeyTaken);
}

/** @param {Action} action @param {Snapshot} before @param {Snapshot} after */
function assertFocusIsInView({ key }, before, after) {
    if (!after.focus) return;
    const wasInView = before.focus && before.focusVisibility === 'whole';
    if (!wasInView && !['Enter', 'Tab', 'Shift+Tab'].includes(key)) return;
    // A pointer may press an element at the edge of the screen, and the board may be very large.
    const mayBeCut = after.focus === 'DIV#board' || (!key && after.focus !== before.focus);
    if (mayBeCut) assert.notEqual(after.focusVisibility, 'none');
    else assert.equal(after.focusVisibility, 'whole');
}

/** @param {Snapshot} before */
function assertKeyPlayedVisibleMove({ marks, isMoveChosen, isFocusMarked }) {
    assert.ok(marks.every((visibility) => visibility === 'whole'));
    assert.ok(isMoveChosen || isFocusMarked, 'a key played the move under the mouse');
}

/** Returns true if the action played a move.
 * @param {Action} action @param {Snapshot} before @param {Snapshot} after @returns {boolean} */
function checkAction(action, before, after) {
    assertAddressMenusAndBoardAgree(after);
    assertTextIsWhole(after);
    if (action.isPassive) assertPassiveActionChangesNothing(action, before, after);
    if (action.belongsToBrowser) assert.ok(!after.wasKeyTaken);
    if (!didUserScroll(action, after)) assertFocusIsInView(action, before, after);
    const hasPlayed = !after.wasGameOpened && checkPlayedMove(before, after);
    if (hasPlayed && action.key) assertKeyPlayedVisibleMove(before);
    return hasPlayed;
}

describeInChromium('random input', {
    async 'no sequence of input breaks the game'(open) {
        const page = await open('#values=3,5,5,8', { ...LAPTOP, hasTouch: true });
        await page.evaluate(watchEvents);
        const pick = createPicker(SEED);
        const actions = createActions(page, pick);
        const names = Object.entries(ACTION_WEIGHTS).flatMap(([name, weight]) =>
            Array(weight).fill(name),
        );
        let moveCount = 0;
        let computerTurnActionCount = 0;
        for (let step = 1; step <= ACTION_COUNT; step++) {
            const name = pick(names);
            const action = await actions[name]();
            if (!action) continue;
            // After a scroll, the browser tells the page which element is now under the mouse.
            await awaitFrames(page);
            const before = await page.evaluate(takeSnapshot);
            await action.perform();
            const after = await page.evaluate(takeSnapshot);
            try {
                if (checkAction(action, before, after)) moveCount++;
            } catch (cause) {
                const details = JSON.stringify({ action, before, after });
                throw new Error(`Seed ${SEED}, step ${step} (${name}): ${details}`, { cause });
            }
            if (didUserScroll(action, after)) await awaitFrames(page);
            if (before.isComputerTimerPending) computerTurnActionCount++;
        }
        await letComputerMove(page);
        assert.notEqual((await page.evaluate(takeSnapshot)).turn, 'The computer’s move');
        // The checks mean little unless the input has reached both players' turns many times.
        assert.ok(moveCount >= 10, `only ${moveCount} moves were played`);
        assert.ok(computerTurnActionCount >= 50);
    },
});
