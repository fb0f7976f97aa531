// Finding and making elements. Text only ever enters the page as text.

/** @param {string} id @returns {HTMLInputElement} near enough, for every element that we look up */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

// Letters that fit a line of the narrowest phone, in bold.
const SHORT_POSITION = 22;

/** @param {string} text @returns {(Node | string)[]} in which no short position can be broken */
const withPositionsWhole = (text) =>
    text.split(/(\d+(?: \d+)+(?:[.,](?!\d))?)/).map((part, i) => {
        if (i % 2 === 0 || part.length > SHORT_POSITION) return part;
        return Object.assign(document.createElement('span'), {
            className: 'whole',
            textContent: part,
        });
    });

/** Leaves the same text alone, so that a screen reader does not hear it twice.
 * @param {string} id @param {string} text */
export function say(id, text) {
    if (byId(id).textContent === text) return;
    byId(id).replaceChildren(...withPositionsWhole(text).filter(Boolean));
}

/** @param {string} tag @param {string} className @param {string} [text] @returns {HTMLElement} */
export function element(tag, className, text = '') {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...withPositionsWhole(text).filter(Boolean));
    return made;
}

/** A button that is off keeps the keyboard's focus, which a disabled one would lose.
 * @param {string} id @param {unknown} on */
export const enable = (id, on) => byId(id).setAttribute('aria-disabled', `${!on}`);

/** @param {string} id @param {() => void} action */
export function onPress(id, action) {
    byId(id).onclick = () => byId(id).getAttribute('aria-disabled') === 'true' || action();
}

/** Shift and Enter still gives a new line. @param {HTMLElement} field @param {() => void} action */
export function onEnter(field, action) {
    field.onkeydown = (event) => {
        if (event.key !== 'Enter' || event.shiftKey) return;
        event.preventDefault();
        action();
    };
}

/** Leaves the same value alone, so that the caret stays where it is.
 * @param {string} id @param {string} value */
export function setValue(id, value) {
    if (byId(id).value !== value) byId(id).value = value;
}

/** A closed menu cannot wrap its text, so a box beneath it shows the choice: see .menu.
 * @param {string} id @param {string} value */
export function showChosen(id, value) {
    setValue(id, value);
    say(`${id}-chosen`, byId(id).querySelector('option:checked')?.textContent ?? '');
}

/** Makes a text area as tall as its text, as far as its style allows.
 * @param {HTMLElement} area @returns {boolean} whether all of the text then shows */
export function fitToText(area) {
    area.style.height = '0';
    const borders = area.offsetHeight - area.clientHeight;
    area.style.height = `${area.scrollHeight + borders}px`;
    return area.scrollHeight <= area.clientHeight + 1;
}
