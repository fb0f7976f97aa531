// Positions and moves as text, and text as elements.

/** @typedef {import('./rules.js').Position} Position */
/** @typedef {import('./rules.js').Move} Move */

/** Text only ever enters the page as text.
 * @param {string} tag @param {string} className @param {string} [text] @returns {HTMLElement} */
export function element(tag, className, text = '') {
    return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {number | bigint} count @returns {string} */
export const grouped = (count) => count.toLocaleString('en');

/** @param {Position} position @returns {string} */
export function valuesText({ values }) {
    if (values.length <= 14) return values.join(' ');
    return [
        ...values.slice(0, 3),
        `(${grouped(values.length - 6)} more)`,
        ...values.slice(-3),
    ].join(' ');
}

/** @param {Position} position @returns {string} */
export const moveForm = ({ rules }) => (rules.staircase ? 'from to' : 'l r k');

/** @param {Move} move @returns {string} */
export const moveText = ({ numbers, after }) =>
    `${numbers.join(' ')}, which leaves ${valuesText(after)}`;
