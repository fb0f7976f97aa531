// Node loads this file before a submission. It defines readline(), write() and print(), as in the
// V8 shell that Codeforces offers. The variable ENIGMATIC_SOURCE holds the submission's path.
'use strict';
const { readFileSync } = require('fs');
const Module = require('module');
const path = require('path');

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

// A CommonJS submission runs from a copy. It is compiled under the path of the original, so that
// require() and import() search from there.
const source = process.env.ENIGMATIC_SOURCE || '';
const compile = Reflect.get(Module.prototype, '_compile');

/** @this {NodeJS.Module} @param {string} text @param {string} file @param {unknown[]} rest @returns {unknown} */
function compileAsOriginal(text, file, ...rest) {
    if (this !== process.mainModule) return compile.call(this, text, file, ...rest);
    this.filename = source;
    this.paths = Reflect.get(Module, '_nodeModulePaths')(path.dirname(source));
    return compile.call(this, text, source, ...rest);
}

Object.assign(Module.prototype, { _compile: compileAsOriginal });
