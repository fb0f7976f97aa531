// Node loads this file before a submission. It defines readline(), write() and print(), as in the
// V8 shell that Codeforces offers. The submission runs from a copy, so this file also makes
// require() search from the folder of the original source.
'use strict';
const { readFileSync } = require('fs');
const Module = require('module');

/** @type {string[] | null} */
let lines = null;
let linesRead = 0;

/** @returns {string | undefined} */
function readline() {
    lines = lines || readFileSync(0, 'utf8').replace(/\n$/, '').split('\n');
    return lines[linesRead++];
}

/** @param {unknown[]} parts */
function write(...parts) {
    process.stdout.write(parts.map(String).join(' '));
}

/** @param {unknown[]} parts */
function print(...parts) {
    process.stdout.write(`${parts.map(String).join(' ')}\n`);
}

Object.assign(globalThis, { readline, write, print });

const nodeRequire = Module.prototype.require;
const paths = [process.env.ENIGMATIC_SOURCE_FOLDER || '.'];

/** @this {NodeJS.Module} @param {string} name @returns {unknown} */
function requireFromSourceFolder(name) {
    const isSubmission = this === process.mainModule;
    return nodeRequire.call(this, isSubmission ? require.resolve(name, { paths }) : name);
}

Object.assign(Module.prototype, { require: requireFromSourceFolder });
