// Generates the benchmark's inputs, and measures the time and memory of a command. All paths are
// relative to build/bench.
'use strict';
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');

/**
 * @typedef {object} Run
 * @property {string} command
 * @property {string} file  the command's standard input
 * @property {string} [codePath]  the value of ENIGMATIC_CPU
 * @property {number} [threads]  the default is 1
 */

/** @type {Record<string, string>} shell filters that rewrite an input in another format */
const FORMAT_FILTERS = { CRLF: "sed 's/$/\\r/'", lines: "tr ' ' '\\n'" };

/** A command that is quicker than this is timed more often, because its time is noisier. */
const SHORT_RUN_MS = 10;

/**
 * Returns the number of rounds that the environment variable ROUNDS asks for.
 * @param {number} defaultCount
 * @returns {number}
 */
function roundCount(defaultCount) {
    const count = Number(process.env.ROUNDS || defaultCount);
    if (!Number.isInteger(count) || count < 1) {
        console.error(`ROUNDS must be a whole number of at least 1, not "${process.env.ROUNDS}".`);
        process.exit(2);
    }
    return count;
}

const ROUNDS = roundCount(5);

/**
 * Runs a shell command and returns its standard output. Throws if the command fails.
 * @param {string} command
 * @returns {string}
 */
function shellOutput(command) {
    return execFileSync('sh', ['-c', command], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** The CPUs that this process may use, as a list such as "0-3,8". */
const ALLOWED_CPUS = shellOutput(
    "awk '/^Cpus_allowed_list/ { print $2 }' /proc/self/status",
).trim();

/**
 * Returns the CPUs to pin a run to. All single-threaded runs get the same CPU, because a machine's
 * CPUs may be of different kinds, or may have different loads. A run on a slower CPU can take 1.5
 * times as long.
 * @param {number} threads
 * @returns {string}
 */
function cpusFor(threads) {
    return threads === 1 ? ALLOWED_CPUS.split(/[-,]/)[0] : ALLOWED_CPUS;
}

/**
 * Returns the name of a workload's input file, and generates the file if it does not exist. The
 * Grundy values of its cases are in a file of the same name plus ".grundy".
 * @param {string} workload  such as "losing 1e7" or "losing 3e5 CRLF"
 * @returns {string}
 */
function inputFor(workload) {
    const [kind, size, format] = workload.split(' ');
    const file = `${workload.replaceAll(' ', '-')}.in`;
    if (!fs.existsSync(file)) {
        const filter = FORMAT_FILTERS[format] ?? 'cat';
        shellOutput(`./workload ${kind} ${size} 1 2>${file}.grundy | ${filter} >input.tmp`);
        // Without this, the kernel would write the file to disk while a program is being timed.
        shellOutput('sync input.tmp');
        fs.renameSync('input.tmp', file);
    }
    return file;
}

/**
 * @param {Run} run
 * @returns {string}
 */
function outputOf({ command, file, codePath = '' }) {
    return shellOutput(`ENIGMATIC_CPU=${codePath} ${command} <${file}`);
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function median(numbers) {
    const sorted = [...numbers].sort((a, b) => a - b);
    return sorted[Math.floor(sorted.length / 2)];
}

/**
 * Returns the median wall time of a run, in milliseconds.
 * @param {Run} run
 * @param {number} repetitions
 * @returns {number}
 */
function wallTime({ command, file, codePath = '', threads = 1 }, repetitions) {
    const options = [
        '--shell=none',
        `--input=${file}`,
        `--runs=${repetitions}`,
        '--export-json=times.json',
    ];
    execFileSync('taskset', ['-c', cpusFor(threads), 'hyperfine', ...options, command], {
        stdio: 'ignore',
        env: { ...process.env, ENIGMATIC_CPU: codePath },
    });
    const report = JSON.parse(fs.readFileSync('times.json', 'utf8'));
    return 1000 * median(report.results[0].times);
}

/**
 * Times the runs in turn for several rounds, so that noise affects them all alike. For each run, it
 * returns the median time, and the median ratio of its time to the first run's in the same round.
 * @param {Run[]} runs
 * @returns {{ms: number, ratio: number}[]}
 */
function timeInterleaved(runs) {
    const isShort = wallTime(runs[0], 1) < SHORT_RUN_MS;
    const rounds = Array.from({ length: isShort ? 5 * ROUNDS : ROUNDS }, () =>
        runs.map((run) => wallTime(run, isShort ? 3 : 1)),
    );
    return runs.map((_, i) => ({
        ms: median(rounds.map((times) => times[i])),
        ratio: median(rounds.map((times) => times[i] / times[0])),
    }));
}

/**
 * Returns the peak resident memory of a run, in bytes.
 * @param {Run} run
 * @returns {number}
 */
function peakMemory({ command, file, codePath = '' }) {
    const script = `env ENIGMATIC_CPU=${codePath} time -f %M ${command} <${file} >/dev/null`;
    const { status, stderr } = spawnSync('sh', ['-c', script], { encoding: 'utf8' });
    if (status !== 0) throw new Error(`"${command}" failed on ${file}: ${stderr}`);
    return 1024 * Number(stderr);
}

module.exports = {
    inputFor,
    median,
    outputOf,
    peakMemory,
    roundCount,
    shellOutput,
    timeInterleaved,
};
