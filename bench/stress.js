// The wait for `stress`, beside that of release 1.2.1, which it builds from this repository's history.
'use strict';
const fs = require('node:fs');
const { median, output } = require('./measure.js');

const RELEASE = '72fc50e';
const ROUNDS = 3; // each takes about two minutes
const ROOT = '../..';

/** @param {string} command @returns {number} seconds by the clock */
function timeOf(command) {
    const start = performance.now();
    if (!output(command).startsWith('PASSED')) throw new Error(`no pass: ${command}`);
    return (performance.now() - start) / 1000;
}

/** @param {(title: string, ...columns: string[]) => void} table
 * @param {(...cells: string[]) => void} row */
function timeStress(table, row) {
    output(`mkdir -p released && git -C ${ROOT} archive ${RELEASE} | tar -xC released`);
    output('MAKEFLAGS= make -C released');
    const solution = fs.readFileSync(`${ROOT}/contest/solution.cc`, 'utf8');
    fs.writeFileSync('usual.cc', `#include <bits/stdc++.h>\n${solution}`);
    fs.writeFileSync('one-case.in', '1\n3\n1 2 3\n');
    // A wrapper such as pyenv's would add to each of the release's runs.
    const python = output('python3 -c "import sys; print(sys.executable)"').trim();

    table('A pass of `stress`', 'of', '1.2.1, in s', 'now, in s', 'ratio', 'ratio with --jobs 1');
    for (const [name, given] of [
        ['C++ with `<bits/stdc++.h>`', 'usual.cc'],
        ['contest/solution.py', `${ROOT}/contest/solution.py`],
        ['that C++, with `--input` of one small case', '--input one-case.in usual.cc'],
    ]) {
        const rounds = Array.from({ length: ROUNDS }, () =>
            [
                'released/build/enigmatic stress',
                '../enigmatic stress',
                '../enigmatic stress --jobs 1',
            ].map((start) => timeOf(`PYTHON='${python}' ${start} ${given}`)),
        );
        const seconds = [0, 1].map((i) => median(rounds.map((times) => times[i])).toFixed(1));
        const ratios = [1, 2].map((i) =>
            median(rounds.map((times) => times[i] / times[0])).toFixed(2),
        );
        row(name, ...seconds, ...ratios);
    }
}

module.exports = { timeStress };
