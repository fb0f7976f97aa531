// The benchmark's entry point. Its arguments name the parts to run, and each part prints one Markdown
// table. bench.mk starts it in build/bench, and docs/performance.md describes the parts.
'use strict';
const os = require('node:os');
const { shellOutput } = require('./measure.js');
const { benchmarkPage } = require('./page.js');
const solver = require('./solver.js');
const { benchmarkStress } = require('./stress.js');

/** @type {Record<string, () => void | Promise<void>>} */
const PARTS = {
    times: solver.benchmarkTimes,
    paths: solver.benchmarkCodePaths,
    sizes: solver.benchmarkCaseSizes,
    memory: solver.benchmarkMemory,
    stress: benchmarkStress,
    page: benchmarkPage,
    formats: solver.benchmarkFormats,
    distributions: solver.benchmarkDistributions,
    library: solver.benchmarkLibrary,
};

/** The name "solver" stands for these parts. */
const SOLVER_PARTS = ['times', 'paths', 'sizes', 'memory'];

/** These parts need none of the programs that bench.mk builds for the solver's parts. */
const STANDALONE_PARTS = ['stress', 'page'];

/** By default, the benchmark prints the tables of docs/performance.md. */
const requested = process.argv.length > 2 ? process.argv.slice(2) : ['solver', 'stress', 'page'];
const names = requested.flatMap((name) => (name === 'solver' ? SOLVER_PARTS : [name]));

const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
    console.error(`The benchmark has no part named "${unknown}".`);
    console.error(`Its parts are: solver ${Object.keys(PARTS).join(' ')}`);
    process.exit(2);
}

async function runParts() {
    const version = shellOutput('../enigmatic --version').trim();
    console.log(`${version} on ${os.cpus()[0].model}, ${os.cpus().length} CPUs`);
    if (names.some((name) => !STANDALONE_PARTS.includes(name))) solver.checkAnswers();
    for (const name of names) {
        console.log(`\nPart: ${name}\n`);
        await PARTS[name]();
    }
}

runParts();
