// DOM helpers. They insert strings as text nodes, so a user's text is never parsed as HTML.

// This many bold characters fit on one line of a phone that is 320 px wide.
const MAX_UNBROKEN_LENGTH = 22;

// See insertLongTextsAtOnce().
const MAX_LINES_INSERTED_SINGLY = 50;

// Matches a list of values, such as "3 5 5 8", with any quotes, full stop or comma next to it.
const VALUE_LIST = /(“?\d+(?: \d+)+”?(?:[.,](?!\d))?)/;

/** The result is typed as an input element, so that callers can use `value` without a cast.
 * @param {string} id @returns {HTMLInputElement} */
export function byId(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** Splits text into nodes, so that no line break falls inside a short list of values.
 * @param {string} text @returns {(Node | string)[]} */
function textNodes(text) {
    const nodes = text.split(VALUE_LIST).map((part, index) => {
        const isValueList = index % 2 === 1;
        if (!isValueList || part.length > MAX_UNBROKEN_LENGTH) return part;
        const span = document.createElement('span');
        span.className = 'no-break';
        span.textContent = part;
        return span;
    });
    return nodes.filter(Boolean);
}

/** Does nothing if the text is unchanged, so that a screen reader does not announce it twice.
 * @param {string} id @param {string} text */
export function setText(id, text) {
    if (byId(id).textContent !== text) byId(id).replaceChildren(...textNodes(text));
}

/** @param {string} tag @param {string} className @param {string} [text] @returns {HTMLElement} */
export function createElement(tag, className, text = '') {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...textNodes(text));
    return element;
}

/** Uses aria-disabled, because a button with the disabled attribute loses the keyboard focus.
 * @param {string} id @param {boolean} isEnabled */
export function setEnabled(id, isEnabled) {
    byId(id).setAttribute('aria-disabled', `${!isEnabled}`);
}

/** Ignores clicks while setEnabled() has disabled the button.
 * @param {string} id @param {() => void} handler */
export function onClick(id, handler) {
    byId(id).onclick = () => {
        if (byId(id).getAttribute('aria-disabled') !== 'true') handler();
    };
}

/** Makes each .disclosure button show and hide the element after it. See page.css. */
export function initDisclosures() {
    for (const button of document.querySelectorAll('.disclosure'))
        button.addEventListener('click', () => {
            const isExpanded = button.getAttribute('aria-expanded') === 'true';
            button.setAttribute('aria-expanded', `${!isExpanded}`);
        });
}

/** Shift+Enter still starts a new line.
 * @param {string} id @param {() => void} handler */
export function onEnter(id, handler) {
    byId(id).onkeydown = (event) => {
        if (event.key !== 'Enter' || event.shiftKey) return;
        event.preventDefault();
        handler();
    };
}

/** Chromium inserts a text from an input method, such as a phone keyboard's clipboard, line by line
 * and in quadratic time. This inserts a long text at once, although it then cannot be undone.
 * @param {string} id  A textarea. */
export function insertLongTextsAtOnce(id) {
    const textarea = byId(id);
    textarea.addEventListener('beforeinput', (event) => {
        const text = event.data ?? '';
        const isLong = text.split('\n').length > MAX_LINES_INSERTED_SINGLY;
        if (event.inputType !== 'insertText' || !isLong) return;
        event.preventDefault();
        const start = textarea.selectionStart ?? 0;
        const end = textarea.selectionEnd ?? 0;
        textarea.setRangeText(text, start, end, 'end');
        textarea.dispatchEvent(new Event('input', { bubbles: true }));
    });
}

/** Does nothing if the value is unchanged, so that the caret stays where it is.
 * @param {string} id @param {string} value */
export function setValue(id, value) {
    if (byId(id).value !== value) byId(id).value = value;
}

/** Sets the value of a .wrapping-select (see page.css), and the label that shows the value.
 * @param {string} id @param {string} value */
export function setWrappingSelect(id, value) {
    setValue(id, value);
    setText(`${id}-label`, byId(id).querySelector('option:checked')?.textContent ?? '');
}

/** Makes a textarea as tall as its text, up to its max-height. Returns true if all the text fits.
 * @param {HTMLElement} textarea @returns {boolean} */
export function resizeToFitText(textarea) {
    textarea.style.height = '0';
    const borderHeight = textarea.offsetHeight - textarea.clientHeight;
    textarea.style.height = `${textarea.scrollHeight + borderHeight}px`;
    const fitsHeight = textarea.scrollHeight <= textarea.clientHeight + 1;
    return fitsHeight && textarea.scrollWidth <= textarea.clientWidth + 1;
}
