// Inputs, checked answers, times and memory for the benchmark. It runs in build/bench.
'use strict';
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');

/** @typedef {object} Run
 * @property {string} command
 * @property {string} file  its standard input
 * @property {string} [cpu]  the path that it keeps to
 * @property {number} [threads]  one, unless given */

/** @type {Record<string, string>} other layouts of the same input */
const LAYOUTS = { CRLF: "sed 's/$/\\r/'", lines: "tr ' ' '\\n'" };

const ROUNDS = Number(process.env.ROUNDS ?? 21);

/** @param {string} command @returns {string} */
const output = (command) =>
    execFileSync('sh', ['-c', command], { encoding: 'utf8', maxBuffer: 1 << 28 });

/** The processors that we may use, as a list such as "0-3,8". */
const ALL_PROCESSORS = output("awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status").trim();

/** Runs on one thread share one processor. Processors differ in speed, by design or by what else they
 * have to do, and a run that drew the slower one would take up to 1.5 times as long.
 * @param {number} threads @returns {string} */
const processorsFor = (threads) =>
    threads === 1 ? ALL_PROCESSORS.split(/[-,]/)[0] : ALL_PROCESSORS;

/** Makes an input once, with its Grundy values beside it.
 * @param {string} workload  such as "losing 1e7", or "losing 3e5 CRLF" @returns {string} */
function inputFor(workload) {
    const [kind, size, layout] = workload.split(' ');
    const file = `${workload.replaceAll(' ', '-')}.in`;
    if (!fs.existsSync(file)) {
        output(
            `./workload ${kind} ${size} 1 2>${file}.grundy | ${LAYOUTS[layout] ?? 'cat'} >partial && sync partial`,
        );
        fs.renameSync('partial', file);
    }
    return file;
}

/** @param {Run} run @returns {string} */
const answersOf = ({ command, file, cpu = '' }) =>
    output(`ENIGMATIC_CPU=${cpu} ${command} <${file}`);

/** @param {Run} run @param {number} times @returns {number[]} milliseconds */
function time({ command, file, cpu = '', threads = 1 }, times) {
    const options = [
        '--shell=none',
        `--input=${file}`,
        `--runs=${times}`,
        '--export-json=times.json',
    ];
    execFileSync('taskset', ['-c', processorsFor(threads), 'hyperfine', ...options, command], {
        stdio: 'ignore',
        env: { ...process.env, ENIGMATIC_CPU: cpu },
    });
    /** @type {number[]} */
    const seconds = JSON.parse(fs.readFileSync('times.json', 'utf8')).results[0].times;
    return seconds.map((each) => each * 1000);
}

/** @param {number[]} numbers @returns {number} */
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** Runs take turns, so that a noisy moment hits them all alike.
 * @param {Run[]} runs
 * @returns {{ms: number, ratio: number}[]} medians; each ratio is to the first run of the same round */
function race(runs) {
    const guess = time(runs[0], 1)[0];
    const rounds = Array.from({ length: guess < 10 ? 5 * ROUNDS : ROUNDS }, () =>
        runs.map((run) => median(time(run, guess < 10 ? 3 : 1))),
    );
    return runs.map((_, i) => ({
        ms: median(rounds.map((times) => times[i])),
        ratio: median(rounds.map((times) => times[i] / times[0])),
    }));
}

/** @param {Run} run @returns {number} peak resident bytes */
const peakMemory = ({ command, file }) =>
    1024 *
    Number(
        spawnSync('sh', ['-c', `env time -f %M ${command} <${file} >/dev/null`], {
            encoding: 'utf8',
        }).stderr,
    );

module.exports = { answersOf, inputFor, median, output, peakMemory, race };
