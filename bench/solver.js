// The parts of the benchmark that measure the solver, mostly against the expert's solution in
// peers/expert.cc. workload.cc describes the workloads.
'use strict';
const fs = require('node:fs');
const { drawChart } = require('./chart.js');
const { inputFor, outputOf, peakMemory, shellOutput, timeInterleaved } = require('./measure.js');
const { printHeader, printRow } = require('./table.js');

/** @typedef {import('./measure.js').Run} Run */

/** @type {Record<string, {option: string, title: string}>} keyed by the expert's name for a query */
const QUERIES = {
    verdict: { option: '--print verdict', title: 'verdict' },
    grundy: { option: '--print grundy', title: 'Grundy value' },
    move: { option: '--print move', title: 'move' },
    staircase: { option: '--game staircase', title: 'staircase verdict' },
};
const QUERY_NAMES = Object.keys(QUERIES);
const RATIO_COLUMNS = QUERY_NAMES.map((query) => `Time ratio: ${QUERIES[query].title}`);

/** @type {Record<string, string>} the titles of the vector code paths, from the fastest down */
const CODE_PATHS = { avx512: 'AVX-512', avx2: 'AVX2', portable: '128-bit vectors' };

/** Every "sized" workload has this many values in total. */
const SIZED_TOTAL = 3e6;

/** Sizes just above a power of two are included, as they leave a sorting network half empty. */
const CASE_SIZES = [
    1, 2, 3, 4, 8, 16, 17, 32, 33, 47, 64, 65, 128, 129, 256, 257, 512, 1e3, 1500, 3e3, 1e4, 3e4,
    1e5, 1e6,
];

/**
 * Returns the code path that enigmatic chooses for a value of ENIGMATIC_CPU.
 * @param {string} requested
 * @returns {string}
 */
function chosenCodePath(requested) {
    const version = shellOutput(`ENIGMATIC_CPU='${requested}' ../enigmatic --version`);
    return version.split(/[()]/)[1];
}

const BEST_CODE_PATH = chosenCodePath('');
const DEFAULT_CODE_PATH = chosenCodePath(process.env.ENIGMATIC_CPU ?? '');

/**
 * @param {string} workload
 * @param {string} query
 * @param {number} threads
 * @param {string} codePath
 * @returns {Run}
 */
function enigmaticRun(workload, query, threads, codePath = DEFAULT_CODE_PATH) {
    const program = codePath === 'portable' ? 'portable/enigmatic' : '../enigmatic';
    const command = `${program} --threads ${threads} ${QUERIES[query].option}`;
    return { command, file: inputFor(workload), codePath, threads };
}

/**
 * The expert's solution reads only the contest's exact format, so it always gets that format.
 * @param {string} workload
 * @param {string} query
 * @param {string} codePath
 * @returns {Run}
 */
function expertRun(workload, query, codePath = DEFAULT_CODE_PATH) {
    const [kind, size] = workload.split(' ');
    const instructionSet = codePath === BEST_CODE_PATH ? 'native' : codePath;
    const suffix = kind === 'wide' ? '_wide' : '';
    const command = `./expert_${instructionSet}${suffix} ${query}`;
    return { command, file: inputFor(`${kind} ${size}`) };
}

/**
 * @param {Run} expert
 * @param {Run} run
 */
function requireSameOutput(expert, run) {
    if (outputOf(run) !== outputOf(expert))
        throw new Error(`"${run.command}" and "${expert.command}" disagree on ${run.file}`);
}

/**
 * Returns enigmatic's time divided by the expert's, for each query.
 * @param {string} workload
 * @param {number} threads
 * @param {string} codePath
 * @returns {number[]}
 */
function timeRatios(workload, threads = 1, codePath = DEFAULT_CODE_PATH) {
    return QUERY_NAMES.map((query) => {
        const expert = expertRun(workload, query, codePath);
        const run = enigmaticRun(workload, query, threads, codePath);
        requireSameOutput(expert, run);
        return timeInterleaved([expert, run])[1].ratio;
    });
}

/** @param {number} ratio @returns {string} */
const formatRatio = (ratio) => ratio.toFixed(2);

/** @param {number} ms @returns {string} */
const formatMilliseconds = (ms) => ms.toFixed(ms < 10 ? 1 : 0);

/** Compares enigmatic's Grundy values with the generator's, on cases of every size and kind. */
function checkAnswers() {
    const run = enigmaticRun('mixed 300', 'grundy', 2);
    if (outputOf(run) !== fs.readFileSync(`${run.file}.grundy`, 'utf8'))
        throw new Error(`enigmatic prints a wrong Grundy value for ${run.file}`);
}

const TIMED_WORKLOADS = ['losing 3e5', 'losing 1e7', 'losing 1e8'];

function benchmarkTimes() {
    printHeader(
        'Workload',
        'Time for a verdict (ms)',
        'Time to only read the input (ms)',
        'Time ratio: 1 thread',
        'Time ratio: 2 threads',
    );
    for (const workload of TIMED_WORKLOADS) {
        const expert = expertRun(workload, 'verdict');
        const runs = [1, 2].map((threads) => enigmaticRun(workload, 'verdict', threads));
        for (const run of runs) requireSameOutput(expert, run);
        const bareRead = { command: './bare_read', file: inputFor(workload) };
        const [, oneThread, twoThreads, reading] = timeInterleaved([expert, ...runs, bareRead]);
        printRow(
            workload,
            formatMilliseconds(oneThread.ms),
            formatMilliseconds(reading.ms),
            formatRatio(oneThread.ratio),
            formatRatio(twoThreads.ratio),
        );
    }
}

function benchmarkCodePaths() {
    const workloads = [
        'random 3e5',
        'losing 3e5',
        'wide 3e5',
        'small 1e5',
        'random 1e7',
        'losing 1e7',
    ];
    printHeader('Code path', 'Workload', ...RATIO_COLUMNS);
    for (const [codePath, title] of Object.entries(CODE_PATHS)) {
        if (chosenCodePath(codePath) !== codePath) continue;
        for (const workload of workloads) {
            const cells = timeRatios(workload, 1, codePath).map(formatRatio);
            // benchmarkTimes() gives this figure, and two measurements of it would never agree.
            if (codePath === DEFAULT_CODE_PATH && TIMED_WORKLOADS.includes(workload))
                cells[QUERY_NAMES.indexOf('verdict')] = 'in the first table';
            printRow(title, workload, ...cells);
        }
    }
}

/** Draws chart.svg, and prints the worst point of the chart. */
function benchmarkCaseSizes() {
    const points = CASE_SIZES.map((size) => ({ size, ratios: timeRatios(`sized ${size}`) }));
    const titles = QUERY_NAMES.map((query) => QUERIES[query].title);
    fs.writeFileSync('chart.svg', drawChart(titles, points));

    const results = points.flatMap(({ size, ratios }) =>
        ratios.map((ratio, i) => ({ size, ratio, title: titles[i] })),
    );
    const worst = results.reduce((a, b) => (b.ratio > a.ratio ? b : a));
    printHeader(
        'Code path of the chart',
        'Highest time ratio',
        'Query with that ratio',
        'Values per case at that ratio',
    );
    printRow(
        CODE_PATHS[DEFAULT_CODE_PATH],
        formatRatio(worst.ratio),
        worst.title,
        worst.size.toLocaleString('en'),
    );
}

/**
 * Returns the highest peak memory per value, over the workloads and all queries.
 * @param {string[]} workloads
 * @param {number} threads
 * @returns {number}
 */
function peakBytesPerValue(workloads, threads) {
    const peaks = workloads.flatMap((workload) => {
        const size = Number(workload.split(' ')[1]);
        return QUERY_NAMES.map(
            (query) => peakMemory(enigmaticRun(workload, query, threads)) / size,
        );
    });
    return Math.max(...peaks);
}

function benchmarkMemory() {
    const rows = {
        '10^7 values that fit 32 bits': ['losing 1e7', 'skewed 1e7', 'clustered 1e7'],
        '10^7 values that need 64 bits': ['wide 1e7', 'falling 1e7'],
        '10^8 values that fit 32 bits': ['losing 1e8'],
    };
    printHeader('Case', 'Peak bytes per value: 1 thread', 'Peak bytes per value: 2 threads');
    for (const [title, workloads] of Object.entries(rows))
        printRow(
            title,
            ...[1, 2].map((threads) => peakBytesPerValue(workloads, threads).toFixed(1)),
        );
}

function benchmarkFormats() {
    printHeader('Workload', ...RATIO_COLUMNS);
    for (const workload of ['losing 3e5', 'losing 3e5 CRLF', 'losing 3e5 lines'])
        printRow(workload, ...timeRatios(workload).map(formatRatio));
}

function benchmarkDistributions() {
    const ordinary = ['random', 'losing', 'wide', 'odd', 'few', 'skewed'];
    const adversarial = ['sorted', 'reversed', 'equal', 'clustered', 'nested', 'crowded'];
    printHeader('Workload', 'Threads', ...RATIO_COLUMNS);
    for (const kind of [...ordinary, ...adversarial]) {
        const workload = `${kind} 1e7`;
        for (const threads of [1, 2])
            printRow(workload, `${threads}`, ...timeRatios(workload, threads).map(formatRatio));
    }
}

function benchmarkLibrary() {
    printHeader(
        'Values per case',
        'The program (µs per case)',
        '`enig_grundy()` (µs per case)',
        'A reused `enig_solver` (µs per case)',
    );
    for (const size of [30, 1e3, 1e5]) {
        const run = enigmaticRun(`sized ${size}`, 'grundy', 1);
        const grundyValues = outputOf(run).trim().split('\n').map(Number);
        const expectedSum = grundyValues.reduce((sum, value) => sum + value, 0);

        const lines = outputOf({ ...run, command: './library_loop' })
            .trim()
            .split('\n');
        const libraryTimes = lines.map((line) => {
            const [microseconds, sum] = line.split(' ').map(Number);
            if (sum !== expectedSum)
                throw new Error(`The library and the program disagree on ${run.file}`);
            return microseconds;
        });
        const programTime = (1000 * timeInterleaved([run])[0].ms) / (SIZED_TOTAL / size);
        printRow(`${size}`, ...[programTime, ...libraryTimes].map((time) => time.toFixed(2)));
    }
}

module.exports = {
    benchmarkCaseSizes,
    benchmarkCodePaths,
    benchmarkDistributions,
    benchmarkFormats,
    benchmarkLibrary,
    benchmarkMemory,
    benchmarkTimes,
    checkAnswers,
};
