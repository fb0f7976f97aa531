// The benchmark: prints Markdown tables, and draws chart.svg. The arguments name the parts to run.
'use strict';
const fs = require('node:fs');
const os = require('node:os');
const { chart } = require('./chart.js');
const { timeStress } = require('./stress.js');
const { answersOf, inputFor, output, peakMemory, race } = require('./measure.js');

/** @typedef {import('./measure.js').Run} Run */

/** @type {Record<string, string>} our options for each of the expert's jobs */
const MODES = {
    verdict: '--print verdict',
    grundy: '--print grundy',
    move: '--print move',
    staircase: '--game staircase',
};
const modes = Object.keys(MODES);

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @param {string} title @param {string[]} columns */
function table(title, ...columns) {
    console.log(`\n### ${title}\n`);
    row(...columns);
    row(...columns.map(() => '---'));
}

/** @param {string} workload @param {string} mode @param {number} threads
 * @param {string} [cpu]  the path to keep to @returns {Run} */
const ours = (workload, mode, threads, cpu = '') => ({
    command: `${cpu === 'portable' ? 'stand-in' : '..'}/enigmatic --threads ${threads} ${MODES[mode]}`,
    file: inputFor(workload),
    cpu,
    threads,
});

/** The expert reads only the clean layout, and so it is given that.
 * @param {string} workload @param {string} mode @param {string} cpu @returns {Run} */
const expert = (workload, mode, cpu) => ({
    command: `./expert_${cpu || 'native'}${workload.startsWith('wide') ? '_wide' : ''} ${mode}`,
    file: inputFor(workload.split(' ', 2).join(' ')),
});

/** Our time over the expert's, once both have given the same answers.
 * @param {string} workload @param {string} mode @param {number[]} [threads] @param {string} [cpu]
 * @returns {number[]} for each number of threads */
function ratios(workload, mode, threads = [1], cpu = '') {
    const peer = expert(workload, mode, cpu);
    const runs = threads.map((count) => ours(workload, mode, count, cpu));
    const expected = answersOf(peer);
    if (runs.some((run) => answersOf(run) !== expected))
        throw new Error(`${mode} differs on ${workload}`);
    return race([peer, ...runs])
        .slice(1)
        .map(({ ratio }) => ratio);
}

/** @param {string} title @param {string[]} workloads @param {string} [cpu] */
function grid(title, workloads, cpu) {
    table(`${title}: our time over the expert's, with 1 thread (and with 2)`, 'workload', ...modes);
    for (const workload of workloads) {
        const cells = modes.map((mode) =>
            ratios(workload, mode, workload.includes('1e7') ? [1, 2] : [1], cpu),
        );
        row(
            workload,
            ...cells.map(([one, two]) => one.toFixed(2) + (two ? ` (${two.toFixed(2)})` : '')),
        );
    }
}

const CONTEST = [
    'random 3e5',
    'losing 3e5',
    'losing 3e5 CRLF',
    'losing 3e5 lines',
    'wide 3e5',
    'small 1e5',
];
const LARGE = ['random 1e7', 'losing 1e7', 'wide 1e7'];
const SHAPES = [
    'odd',
    'few',
    'skewed',
    'sorted',
    'reversed',
    'equal',
    'clustered',
    'nested',
    'crowded',
].map((kind) => `${kind} 1e7`);
const SIZES = [
    1, 2, 3, 4, 8, 16, 17, 32, 33, 47, 64, 65, 128, 129, 256, 257, 512, 1e3, 1500, 3e3, 1e4, 3e4,
    1e5, 1e6,
];

function sizes() {
    table("3e6 values in cases of one size: our time over the expert's", 'size', ...modes);
    const points = SIZES.map((size) => {
        const heights = modes.map((mode) => ratios(`sized ${size}`, mode)[0]);
        row(`${size}`, ...heights.map((ratio) => ratio.toFixed(2)));
        return { size, heights };
    });
    fs.writeFileSync('chart.svg', chart(modes, points));
}

function times() {
    table('A verdict, in ms', 'workload', 'expert', '1 thread', '2 threads', 'a bare read');
    for (const workload of ['losing 3e5', 'losing 1e7', 'losing 1e8']) {
        const read = { command: './bare_read', file: inputFor(workload) };
        const runs = [
            expert(workload, 'verdict', ''),
            ours(workload, 'verdict', 1),
            ours(workload, 'verdict', 2),
            read,
        ];
        row(workload, ...race(runs).map(({ ms }) => ms.toFixed(ms < 10 ? 2 : 0)));
    }
}

function memory() {
    table('Peak memory, in bytes a value, with 1 thread (and with 2)', 'workload', ...modes);
    for (const workload of [
        'losing 1e7',
        'skewed 1e7',
        'clustered 1e7',
        'wide 1e7',
        'falling 1e7',
        'losing 1e8',
    ]) {
        /** @param {string} mode @param {number} threads */
        const peak = (mode, threads) =>
            (peakMemory(ours(workload, mode, threads)) / Number(workload.split(' ')[1])).toFixed(1);
        row(workload, ...modes.map((mode) => `${peak(mode, 1)} (${peak(mode, 2)})`));
    }
}

function library() {
    table(
        'Grundy values in a loop, in µs a case',
        'values',
        'the program',
        'enig_grundy',
        'a kept solver',
    );
    for (const size of [30, 1e3, 1e5]) {
        const run = ours(`sized ${size}`, 'grundy', 1);
        const sum = answersOf(run)
            .split('\n')
            .reduce((total, line) => total + Number(line), 0);
        const ways = output(`./library_loop <${run.file}`)
            .trim()
            .split('\n')
            .map((line) => line.split(' ').map(Number));
        if (ways.some(([, total]) => total !== sum))
            throw new Error(`the library differs on ${run.file}`);
        const program = (race([run])[0].ms * 1000 * size) / 3e6;
        row(
            `${size}`,
            program.toFixed(2),
            ...ways.map(([each]) => `${each.toFixed(2)} (${(each / program).toFixed(2)})`),
        );
    }
}

/** @type {Record<string, () => void>} */
const parts = {
    modes: () => grid('Each mode', [...CONTEST, ...LARGE]),
    sizes,
    shapes: () => grid('Awkward shapes', SHAPES),
    avx2: () => grid('Both with AVX2 alone', ['losing 3e5', ...LARGE], 'avx2'),
    arm: () =>
        grid(
            'Both with 128-bit vectors alone, as a stand-in for ARM',
            [...CONTEST, ...LARGE, ...SHAPES, ...SIZES.map((size) => `sized ${size}`)],
            'portable',
        ),
    times,
    memory,
    library,
    stress: () => timeStress(table, row),
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!wanted.every((name) => Object.hasOwn(parts, name))) {
    console.error(`The parts of the benchmark are: ${Object.keys(parts).join(' ')}`);
    process.exit(2);
}
console.log(
    `${output('../enigmatic --version').trim()} on ${os.cpus()[0].model}, ${os.cpus().length} CPUs`,
);
const mixed = ours('mixed 300', 'grundy', 2);
if (answersOf(mixed) !== fs.readFileSync(`${mixed.file}.grundy`, 'utf8'))
    throw new Error(`wrong on ${mixed.file}`);
for (const name of wanted) parts[name]();
