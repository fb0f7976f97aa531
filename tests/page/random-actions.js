// The actions from which random.test.js chooses.
'use strict';
const { PAGE_URL, PHONE, LANDSCAPE_PHONE, LOW_WINDOW, HALF_WINDOW } = require('./browser.js');
const { awaitFrames, letComputerMove } = require('./browser.js');

/**
 * @typedef {import('playwright-core').Page} Page
 * @typedef {<Item>(items: Item[]) => Item} Pick
 *
 * @typedef {object} Action
 * @property {() => Promise<unknown>} perform
 * @property {string} [key]  The key that the action presses.
 * @property {boolean} [scrolls]  The user scrolls, so the focus may leave the screen.
 * @property {boolean} [isRefused]  The action tries to start a game from invalid input.
 * @property {boolean} [belongsToBrowser]  The page must leave the key to the browser.
 * @property {boolean} [isPassive]  The action neither chooses a move nor changes the game.
 */

const VIEWPORTS = [
    ...[PHONE, LANDSCAPE_PHONE, LOW_WINDOW, HALF_WINDOW].map((screen) => screen.viewport),
    { width: 1366, height: 625 },
];
const KEYS = 'Enter Enter Enter Space Space Escape ArrowLeft ArrowDown Backspace 1 2 x'.split(' ');
const TAB_KEYS = ['Tab', 'Tab', 'Shift+Tab'];
// Alt+Left would go back in the browser's history, but nothing is ahead for Alt+Right.
const BROWSER_SHORTCUTS = ['Alt+ArrowRight', 'Control+ArrowLeft', 'Meta+ArrowLeft'];
const VALID_TEXTS = [
    '4 4 9',
    '1,500',
    '3\n1 2 3',
    '1 2 3 4 5 6 7 8 9 10 11 12 13 14',
    `30\n${'3\n2 4 7\n'.repeat(30)}`,
];
const INVALID_TEXTS = ['x', '3 x', '', '1,,2'];
const VALID_LINKS = [
    '#values=3,5,5,8&first=computer',
    '#values=0,0,0,0,0,0,2,2,5,5,5,5,5,5,5,5&game=staircase',
    '#values=2,30,30,31,90&game=staircase&play=misere&first=computer',
    '#values=10,20,30,40,50,60,70,80,90,100,110,120&plya=misere',
    '#values=2,3,18446744073709551615&game=staircase',
    '#values=2,3,18446744073709551615',
    '#values=1,9999999999999999999,18446744073709551615&play=misere',
    '#values=1,1&moves=1-1-1,1-1-1',
];
// The user threw the win away in each of these games, so the page offers to go back.
const LOST_GAME_LINKS = [
    '#values=2,2,2&moves=2-2-1,1-2-1,1-2-1,1-1-1',
    '#values=9&game=staircase&moves=9-8,8-0',
];
const INVALID_LINKS = [
    '#values=3,x,5',
    '#values=2,2&moves=2-2-1,9-9-9',
    '#values=2,2&moves=2-1-1',
    '#values=2,2&moves=2-2',
    '#value=1,2,3',
    '#1,2,3',
    '#vals=1,2&game=staircase',
];
// A selector that is repeated is chosen more often.
const CLICK_TARGETS = [
    ...Array(3).fill('#board .cell.playable'),
    ...Array(3).fill('#board .taken, #play'),
    ...Array(3).fill('#hint, #more, #fewer, #cells'),
    '#match button:not(.cell)',
    '.sidebar button',
];
const FOCUS_TARGETS = [
    ...Array(2).fill('#board button'),
    '#hint, #play, #cells',
    '.commentary button, #values',
];
const INDEXES = [...Array(100).keys()];

/** Runs in the browser. Returns one of the visible matches, or else the board.
 * @param {{selector: string, index: number}} target @returns {HTMLElement} */
function findTarget({ selector, index }) {
    const elements = [...globalThis.document.querySelectorAll(selector)];
    const visible = elements.filter((element) => element.offsetWidth > 0);
    return visible[index % visible.length] ?? globalThis.document.querySelector('#board');
}

/** Runs in the browser. Scrolls to the element, and returns its centre.
 * @param {HTMLElement} element @returns {{x: number, y: number}} */
function scrollToCentre(element) {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the browser. Returns the points that are just beside a marked cell, and on no button.
 * @returns {{x: number, y: number}[]} */
function findNearMisses() {
    const { document } = globalThis;
    const points = [...document.querySelectorAll('#board .taken')].flatMap((cell) => {
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        return [
            { x: left - 2, y: (top + bottom) / 2 },
            { x: right + 2, y: (top + bottom) / 2 },
            { x: (left + right) / 2, y: top - 2 },
        ];
    });
    return points.filter(({ x, y }) =>
        document.elementFromPoint(x, y)?.matches('#board :not(button)'),
    );
}

/** Returns the kinds of action, by name. Each kind is a function that prepares an Action, for
 * example by scrolling to its target. It returns null if the action is not possible now.
 * @param {Page} page @param {Pick} pick
 * @returns {Record<string, () => Promise<Action | null>>} */
function createActions(page, pick) {
    const pickElement = (selectors) =>
        page.evaluateHandle(findTarget, { selector: pick(selectors), index: pick(INDEXES) });
    const pickPoint = async () => (await pickElement(CLICK_TARGETS)).evaluate(scrollToCentre);
    const keyAction = (key) => ({ key, perform: () => page.keyboard.press(key) });
    const linkAction = (links) => ({ perform: () => page.goto(PAGE_URL + pick(links)) });

    async function menuAction(ids) {
        const menu = page.locator(pick(ids));
        const index = pick(INDEXES) % (await menu.locator('option').count());
        await menu.focus();
        return { perform: () => menu.selectOption({ index }) };
    }

    let mouse = { x: 0, y: 0 };
    async function hoverPlayableCell() {
        const cell = await pickElement(['#board button']);
        mouse = await cell.evaluate(scrollToCentre);
        await page.mouse.move(mouse.x, mouse.y);
    }

    return {
        async click() {
            // A click on a <select> would open a native popup, which takes all later input.
            const isSelect = await page.evaluate(
                ({ x, y }) => globalThis.document.elementFromPoint(x, y)?.matches('select'),
                mouse,
            );
            if (isSelect) return null;
            return { perform: () => page.mouse.down().then(() => page.mouse.up()) };
        },
        async tap() {
            const { x, y } = await pickPoint();
            return { perform: () => page.touchscreen.tap(x, y) };
        },
        async nearMiss() {
            const point = pick(await page.evaluate(findNearMisses));
            if (!point) return null;
            return { isPassive: true, perform: () => page.touchscreen.tap(point.x, point.y) };
        },
        async key() {
            const key = pick(KEYS);
            const isOnMenu = (await page.locator('select:focus').count()) > 0;
            return isOnMenu && ['Enter', 'Space'].includes(key) ? null : keyAction(key);
        },
        tab: async () => ({ ...keyAction(pick(TAB_KEYS)), isPassive: true }),
        async shortcutOnCell() {
            await (await pickElement(['#board button'])).focus();
            return {
                ...keyAction(pick(BROWSER_SHORTCUTS)),
                isPassive: true,
                belongsToBrowser: true,
            };
        },
        async spaceAfterMouseMove() {
            await page.keyboard.press('Escape');
            await hoverPlayableCell();
            await page.mouse.click(mouse.x, mouse.y);
            await letComputerMove(page);
            await hoverPlayableCell();
            const hasPlayed = (await page.locator('#board:focus').count()) > 0;
            if (!hasPlayed) return null;
            return { ...keyAction('Space'), isPassive: true, belongsToBrowser: true };
        },
        async enterWhileHovering() {
            await (await pickElement(['#board button'])).focus();
            await hoverPlayableCell();
            return keyAction('Enter');
        },
        async hoverAfterChoice() {
            const { x, y } = await (await pickElement(['#board button'])).evaluate(scrollToCentre);
            await page.touchscreen.tap(x, y);
            return { scrolls: true, isPassive: true, perform: hoverPlayableCell };
        },
        async leaveLostGame() {
            await page.goto(PAGE_URL + pick(LOST_GAME_LINKS));
            await page.focus('#go-back');
            await page.locator('#go-back').evaluate((button) => button.scrollIntoView());
            return pick([keyAction('Enter'), linkAction(VALID_LINKS)]);
        },
        async invalidCount() {
            await (await menuAction(['#from'])).perform();
            await page.fill('#cells', '0');
            return keyAction('Enter');
        },
        async hover() {
            mouse = await pickPoint();
            return { isPassive: true, perform: () => page.mouse.move(mouse.x, mouse.y) };
        },
        async timer() {
            return { perform: () => page.evaluate('runOneComputerTimer()') };
        },
        async focusAndEnter() {
            await (await pickElement(FOCUS_TARGETS)).focus();
            await page.evaluate(`scrollBy(0, ${pick([0, 0, 0, 150, 2000])})`);
            return keyAction('Enter');
        },
        async scroll() {
            const script = `scrollBy(0, ${pick([-2000, -150, 150, 400])})`;
            return { scrolls: true, isPassive: true, perform: () => page.evaluate(script) };
        },
        async resize() {
            const perform = () =>
                page.setViewportSize(pick(VIEWPORTS)).then(() => awaitFrames(page));
            return { isPassive: true, perform };
        },
        menu: () => menuAction(['#from', '#from', '#game', '#convention', '#first']),
        async values() {
            await page.fill('#values', pick(VALID_TEXTS));
            return keyAction('Enter');
        },
        async invalidValues() {
            await page.fill('#values', pick(INVALID_TEXTS));
            const usesMenu = pick([true, true, false]);
            const action = usesMenu
                ? await menuAction(['#game', '#convention', '#first'])
                : keyAction('Enter');
            return { ...action, isRefused: true, isPassive: true };
        },
        link: async () => linkAction(VALID_LINKS),
        invalidLink: async () => ({
            ...linkAction(INVALID_LINKS),
            isRefused: true,
            isPassive: true,
        }),
    };
}

module.exports = { createActions };
