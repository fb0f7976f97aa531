// Keeps the focused element on the screen.
//
// - If a redraw, a resize or a key leaves the focus off the screen, the page scrolls to the focus.
// - If the page must show something far from the focus, the focus moves there.
// - If the user scrolls away from the focus, the page stays there until they use a key again. That
//   key plays no move, because the user could not see the move.
import { focusEntryCell } from './board.js';
import { byId } from './dom.js';
import { hasModifier, isKeyboardInUse } from './input-device.js';

// Enter or Space on one of these elements plays the move that is marked on the board.
const PLAYS_MARKED_MOVE = '#board .cell, #play, #cells';
// Enter or Space on one of these elements plays a move that the board does not mark.
const PLAYS_UNMARKED_MOVE = '#move, #play-typed, #play-out';

// How much of an element is on the screen. A larger number means more.
const NOT_IN_VIEW = 0;
const PARTLY_IN_VIEW = 1;
const IN_VIEW = 2;

// A page scrolls by whole pixels, but the edge of an element may lie between two pixels.
const ROUNDING_PX = 1;

const board = byId('board');

// The resize event comes after the layout has changed, so this is recorded in advance.
let visibilityBeforeResize = IN_VIEW;

/** @param {Element} element @returns {number} */
function visibilityOf(element) {
    const { top, bottom } = element.getBoundingClientRect();
    const screenHeight = document.documentElement.clientHeight;
    if (bottom <= 0 || top >= screenHeight) return NOT_IN_VIEW;
    const isWhole = top >= -ROUNDING_PX && bottom <= screenHeight + ROUNDING_PX;
    return isWhole ? IN_VIEW : PARTLY_IN_VIEW;
}

/** @returns {Element | null} */
function focusedElement() {
    return document.activeElement === document.body ? null : document.activeElement;
}

/** A part of the board is enough, so that a click on a cell does not scroll the page.
 * @returns {number} */
function focusVisibility() {
    const focused = focusedElement();
    const visibility = focused ? visibilityOf(focused) : IN_VIEW;
    return focused === board && visibility === PARTLY_IN_VIEW ? IN_VIEW : visibility;
}

/** Scrolls as little as possible, and not at all if the element is already on the screen.
 * @param {Element} element */
function scrollTo(element) {
    element.scrollIntoView({ block: 'nearest' });
}

/** The board and its controls act on the marked move, so a keyboard user sees the board too. */
function scrollToFocus() {
    const focused = focusedElement();
    if (!focused) return;
    if (isKeyboardInUse() && focused.closest('#board, .actions, #move-picker')) scrollTo(board);
    scrollTo(focused);
}

/** For a keyboard user, the board passes the focus to a cell whenever a cell can be played. */
function passFocusToCell() {
    if (document.activeElement === board && isKeyboardInUse()) focusEntryCell(board);
}

/** A message is focusable only while it has the focus. Otherwise a click would focus it too, even
 * when that click removes the message.
 * @param {HTMLElement} element */
function giveFocusTo(element) {
    if (!element.matches('button, [tabindex]')) {
        element.tabIndex = -1;
        element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
    }
    element.focus({ preventScroll: true });
}

/** Scrolls to an element. If the focus is then off the screen, that element takes the focus.
 * @param {string} id */
export function bringIntoView(id) {
    scrollTo(byId(id));
    if (focusVisibility() === IN_VIEW) return;
    giveFocusTo(byId(id));
    passFocusToCell();
}

/** Shows the board and the heading above it. On a very low screen, the board has priority. */
export function bringBoardIntoView() {
    scrollTo(byId('status'));
    bringIntoView('board');
}

/** @param {Element} element @returns {boolean} */
function hasDisappeared(element) {
    return element.getBoundingClientRect().height === 0;
}

function recordVisibility() {
    visibilityBeforeResize = focusVisibility();
}

/** Calls `redraw`. If that removes or hides the focused element, the board takes the focus.
 * @param {() => void} redraw */
export function redrawKeepingFocus(redraw) {
    const previouslyFocused = focusedElement();
    const previousVisibility = focusVisibility();
    redraw();
    if (previouslyFocused && hasDisappeared(previouslyFocused))
        board.focus({ preventScroll: true });
    passFocusToCell();
    if (focusVisibility() < previousVisibility) scrollToFocus();
    recordVisibility();
}

/** @param {() => void} redraw  Redraws the page for the new size. */
export function resizeKeepingFocus(redraw) {
    const previousVisibility = visibilityBeforeResize;
    redraw();
    if (focusVisibility() < previousVisibility) scrollToFocus();
    recordVisibility();
}

/** Scrolls to the move that a key on `control` would play. Returns true if that move was off the
 * screen. A move that is taller than the screen counts as seen once there is no further to scroll.
 * @param {Element} control @returns {boolean} */
function revealUnseenMove(control) {
    const previousScrollY = window.scrollY;
    const marks = [...board.querySelectorAll('.taken')];
    const hasUnseenMark = marks.some((mark) => visibilityOf(mark) !== IN_VIEW);
    if (control.matches(PLAYS_MARKED_MOVE) && hasUnseenMark) bringIntoView('board');
    else if (control.matches(PLAYS_UNMARKED_MOVE)) scrollTo(control);
    return Math.abs(window.scrollY - previousScrollY) > ROUNDING_PX;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
    const focused = focusedElement();
    if (!focused || !isKeyboardInUse()) return;
    const isPress = event.key === 'Enter' || (event.key === ' ' && focused.matches('button'));
    const isBoardArrow =
        board.contains(focused) && event.key.startsWith('Arrow') && !hasModifier(event);
    if (isPress && revealUnseenMove(focused)) {
        event.preventDefault();
        event.stopPropagation();
    }
    if (isPress || isBoardArrow) scrollToFocus();
}

/** After Tab, the browser may show only a part of the focused element, and may not show the board.
 * @param {KeyboardEvent} event */
function onKeyUp({ key, altKey }) {
    if (key === 'Tab' && !altKey) scrollToFocus();
}

/** @param {Event} event */
function onInput({ target }) {
    if (target === focusedElement() && isKeyboardInUse()) scrollToFocus();
}

/** Call this after initInputDevice(), whose listener must see each key first. */
export function initFocus() {
    // Otherwise Back would scroll to an earlier place, and leave the focus where it is.
    history.scrollRestoration = 'manual';
    window.addEventListener('keydown', onKeyDown, { capture: true });
    window.addEventListener('keyup', onKeyUp);
    window.addEventListener('input', onInput);
    window.addEventListener('scroll', recordVisibility);
    window.addEventListener('focusin', recordVisibility);
}
