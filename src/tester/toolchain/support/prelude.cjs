// Gives Node the functions of V8's own shell, which Codeforces offers. And it looks for the modules
// that a copy requires from where the original lies.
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

const usualRequire = Module.prototype.require;
const paths = [process.env.ENIGMATIC_SOURCE_FOLDER || '.'];

/** @this {NodeJS.Module} @param {string} name @returns {unknown} */
function requireFromOriginal(name) {
    const isTheCopy = this === process.mainModule;
    return usualRequire.call(this, isTheCopy ? require.resolve(name, { paths }) : name);
}

Object.assign(Module.prototype, { require: requireFromOriginal });
