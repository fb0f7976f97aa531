// Inputs, checked answers, times and memory for the benchmark. It runs in build/bench.
'use strict';
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');

/**
 * @typedef {object} Runner
 * @property {string} name
 * @property {string} command  FILE stands for the input
 * @property {'verdict' | 'grundy' | 'nothing' | {like: string}} [prints]  the default is verdicts
 */

/** @param {string} command @returns {string} */
const output = (command) =>
    execFileSync('sh', ['-c', command], { encoding: 'utf8', maxBuffer: 1 << 26 });

/** Makes an input once, with its Grundy values beside it.
 * @param {string} workload  such as "losing 1e7" @returns {string} */
function inputFor(workload) {
    const file = `${workload.replace(' ', '-')}.in`;
    if (!fs.existsSync(file)) {
        output(`./workload ${workload} 1 >partial 2>${file}.grundy && sync partial`);
        fs.renameSync('partial', file);
    }
    return file;
}

/** @param {Runner} runner @param {string} file */
function checkAnswers({ name, command, prints = 'verdict' }, file) {
    const grundy = fs.readFileSync(`${file}.grundy`, 'utf8');
    const expected =
        typeof prints === 'object'
            ? output(prints.like.replace('FILE', file))
            : {
                  grundy,
                  nothing: '',
                  verdict: grundy.replace(/\d+/g, (g) => (g === '0' ? 'NO' : 'YES')),
              }[prints];
    if (output(command.replace('FILE', file)) !== expected)
        throw new Error(`${name} is wrong on ${file}`);
}

/** @param {number[]} numbers @returns {number} */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** @param {string} command @param {number} runs @returns {number[]} milliseconds */
function time(command, runs) {
    const shell = command.includes('|') ? [] : ['--shell=none'];
    execFileSync('hyperfine', [...shell, `--runs=${runs}`, '--export-json=times.json', command], {
        stdio: 'ignore',
    });
    /** @type {number[]} */
    const seconds = JSON.parse(fs.readFileSync('times.json', 'utf8')).results[0].times;
    return seconds.map((each) => each * 1000);
}

/**
 * Median wall times. Runners take turns, so that a noisy moment hits them all alike. In a turn, a
 * quick one runs several times, and a slow one may sit out.
 * @param {[Runner, string][]} entries  each with its workload
 * @returns {number[]} milliseconds
 */
function race(entries) {
    const turnMs = 20,
        slowMs = 400,
        slowRounds = 5;
    const lanes = entries.map(([runner, workload]) => {
        const file = inputFor(workload);
        checkAnswers(runner, file);
        const command = runner.command.replace('FILE', file);
        return { command, guess: time(command, 1)[0], times: /** @type {number[]} */ ([]) };
    });
    const rounds = lanes[0].guess < 2 * turnMs ? 151 : 31;
    const allSlow = lanes.every(({ guess }) => guess > slowMs);
    for (let round = 0; round < rounds; round++)
        for (const { command, guess, times } of lanes)
            if (guess < slowMs || allSlow || round % Math.ceil(rounds / slowRounds) === 0)
                times.push(...time(command, Math.ceil(turnMs / guess)));
    return lanes.map(({ times }) => median(times));
}

/** @param {Runner} runner @param {string} workload @returns {number} peak resident bytes */
function peakMemory(runner, workload) {
    const file = inputFor(workload);
    checkAnswers(runner, file);
    const words = runner.command.replace('FILE', file).split(' ');
    return 1024 * Number(spawnSync('time', ['-f', '%M', ...words], { encoding: 'utf8' }).stderr);
}

module.exports = { checkAnswers, inputFor, output, peakMemory, race };
