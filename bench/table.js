// Prints a Markdown table one row at a time, so that each result appears as soon as it is measured.
'use strict';

/** @param {string[]} cells */
function printRow(...cells) {
    console.log(`| ${cells.join(' | ')} |`);
}

/** @param {string[]} columns */
function printHeader(...columns) {
    printRow(...columns);
    printRow(...columns.map(() => '---'));
}

module.exports = { printHeader, printRow };
