// The "why" panel: the heaps in binary, and their xor.
import { pictureOf } from './rules.js';
import { element, grouped } from './words.js';

/** @param {HTMLElement} table @param {import('./rules.js').Position} position @returns {bigint} the xor */
export function drawWhy(table, position) {
    const { steps } = pictureOf(position);
    const total = steps[steps.length - 1].xorSoFar;
    /** @type {[string, string, bigint, string][]} a class, a name, a number and a remark */
    const lines = [];
    steps.forEach(({ leftOut, heap, copies, xorSoFar }, i) => {
        if (leftOut) lines.unshift(['', 'others', xorSoFar ^ steps[i - 1].xorSoFar, 'their xor']);
        else if (copies % 2n === 1n)
            lines.unshift(['', `${heap}`, heap, copies > 1n ? `× ${grouped(copies)}, odd` : '']);
        else if (copies > 0n)
            lines.unshift(['cancelled', `${heap}`, heap, `× ${grouped(copies)}, cancel`]);
    });
    lines.push(['total', `${total}`, total, 'xor']);
    const digits = Math.max(...lines.map(([, , number]) => number.toString(2).length));
    table.replaceChildren(
        ...lines.map(([className, name, number, remark]) => {
            const row = element('tr', className);
            row.append(
                element('td', 'name', name),
                element('td', 'bits', number.toString(2).padStart(digits, '0')),
                element('td', 'remark', remark),
            );
            return row;
        }),
    );
    return total;
}
