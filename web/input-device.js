// Tracks whether the user plays with the keyboard or with a pointer (a mouse or a finger).
//
// The board has the focus after a click too, so the focus does not show who uses the keyboard.
// Neither does :focus-visible, which Chromium turns on when a mouse user scrolls with Space.

// These keys neither scroll the page up or down nor type text.
const NAVIGATION_KEYS = ['Tab', 'Enter', 'ArrowLeft', 'ArrowRight'];

let usesKeyboard = true;

/** Where a finger or a pen last touched the screen, or null if a mouse has been used since.
 * @type {{x: number, y: number} | null} */
let touchPoint = null;

/** @returns {boolean} */
export function isKeyboardInUse() {
    return usesKeyboard;
}

/** Combinations such as Alt+Left and Shift+Space belong to the browser.
 * @param {KeyboardEvent} event @returns {boolean} */
export function hasModifier({ altKey, ctrlKey, metaKey, shiftKey }) {
    return altKey || ctrlKey || metaKey || shiftKey;
}

/** A phone moves a tap that hits no button to a button nearby. Returns true if the click on
 * `element` came from such a tap.
 * @param {MouseEvent} click @param {Element} element @returns {boolean} */
export function isNearMiss(click, element) {
    const isFromPointer = click.detail > 0;
    if (!isFromPointer || !touchPoint) return false;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { x, y } = touchPoint;
    return x < left || x > right || y < top || y > bottom;
}

/** @param {PointerEvent} event */
function onPointerDown({ pointerType, clientX, clientY }) {
    usesKeyboard = false;
    touchPoint = pointerType === 'mouse' ? null : { x: clientX, y: clientY };
}

/** @param {KeyboardEvent} event */
function onKeyDown({ key, target }) {
    const isInControl =
        target instanceof Element && target.matches('button, input, select, textarea');
    if (isInControl || NAVIGATION_KEYS.includes(key)) usesKeyboard = true;
}

export function initInputDevice() {
    window.addEventListener('keydown', onKeyDown, { capture: true });
    window.addEventListener('pointerdown', onPointerDown, { capture: true });
}
