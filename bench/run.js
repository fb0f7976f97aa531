// The benchmark: prints Markdown tables, and draws chart.svg. The arguments name the parts to run.
'use strict';
const fs = require('node:fs');
const os = require('node:os');
const { chart } = require('./chart.js');
const { checkAnswers, inputFor, output, peakMemory, race } = require('./measure.js');

/** @typedef {import('./measure.js').Runner} Runner */

const SOLVE = '../enigmatic solve';
const one = { name: '1 thread', command: `${SOLVE} --threads 1 FILE` };
const two = { name: '2 threads', command: `${SOLVE} --threads 2 FILE` };
const cin = { name: 'cin + std::sort', command: './cin_sort FILE' };
const scanf = { name: 'scanf + qsort', command: './scanf_qsort FILE' };
const expert = fs.existsSync('expert') ? { name: 'expert', command: './expert FILE' } : null;
/** @type {Runner} */
const read = { name: 'bare read', command: './bare_read FILE', prints: 'nothing' };

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @param {string} title @param {string[]} columns */
function table(title, ...columns) {
    console.log(`\n### ${title}\n`);
    row(...columns);
    row(...columns.map(() => '---'));
}

/** @param {number} ms @returns {string} */
const showMs = (ms) => ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0);

/** @param {number} ratio @param {number} [target] @returns {string} */
const judged = (ratio, target) =>
    ratio.toFixed(2) +
    (target ? ` (${ratio <= target ? 'target' : 'MISSES'} ${target.toFixed(2)})` : '');

function peers() {
    /** @type {[string, number?, number?][]} the targets with one thread and with two */
    const workloads = [
        ['losing 3e5', 0.85],
        ['small 1e5', 0.7],
        ['medium 2e4'],
        ['random 1e7', 0.55, 0.35],
        ['losing 1e7', 0.6, 0.4],
        ['few 1e7', 0.7],
        ['skewed 1e7', 0.95],
        ['odd 1e7', 0.95],
    ];
    const runners = [one, two, read, scanf, cin, ...(expert ? [expert] : [])];
    const ratios = expert ? ['1 thread / expert', '2 threads / expert'] : [];
    table('Against the peers, in ms', 'workload', ...runners.map(({ name }) => name), ...ratios);
    const groups = workloads.map(([workload, ...targets]) => {
        const times = race(runners.map((runner) => [runner, workload]));
        const yardstick = times[times.length - 1];
        row(
            workload,
            ...times.map(showMs),
            ...ratios.map((_, i) => judged(times[i] / yardstick, targets[i])),
        );
        return { workload, times: [yardstick, ...times.slice(0, 3)] };
    });
    fs.writeFileSync(
        'chart.svg',
        chart(
            [expert ?? cin, one, two, read].map(({ name }) => name),
            groups,
        ),
    );
}

function variants() {
    /** @param {string} name @param {string} command @param {Runner['prints']} [prints] @returns {[Runner, string]} */
    const losing = (name, command, prints) => [{ name, command, prints }, 'losing 1e7'];
    const staircase = `${SOLVE} --threads 1 --game staircase FILE`;
    /** @type {[Runner, string][]} */
    const entries = [
        [{ ...one, name: '64-bit values' }, 'wide 1e7'],
        losing('a pipe', `cat FILE | ${SOLVE} --threads 1`),
        losing('AVX2 path', `env ENIGMATIC_CPU=avx2 ${one.command}`),
        losing('portable path', `env ENIGMATIC_CPU=portable ${one.command}`),
        losing('--print grundy', `${SOLVE} --threads 1 --print grundy FILE`, 'grundy'),
        losing('--print move', `${SOLVE} --threads 1 --print move FILE`),
        losing('--game staircase', staircase, { like: './cin_staircase FILE' }),
    ];
    const [wide, narrow, ...times] = race([[cin, 'wide 1e7'], [cin, 'losing 1e7'], ...entries]);
    table('Other ways to run, one thread', 'variant', 'workload', 'ms', `/ ${cin.name}`);
    entries.forEach(([{ name }, workload], i) =>
        row(name, workload, showMs(times[i]), judged(times[i] / (i === 0 ? wide : narrow), 1)),
    );
}

function shapes() {
    const kinds = ['sorted', 'reversed', 'equal', 'clustered', 'nested', 'crowded'];
    const [uniform, ...times] = race(['losing', ...kinds].map((kind) => [one, `${kind} 1e7`]));
    table('Awkward shapes, one thread', 'workload', 'ms', '/ losing 1e7');
    kinds.forEach((kind, i) => row(`${kind} 1e7`, showMs(times[i]), judged(times[i] / uniform, 2)));
}

function growth() {
    table('Growth, in ms', 'run', 'losing 1e7', 'losing 1e8', 'time per value, 1e8 / 1e7');
    for (const runner of [one, two]) {
        const [small, large] = race([
            [runner, 'losing 1e7'],
            [runner, 'losing 1e8'],
        ]);
        row(runner.name, showMs(small), showMs(large), judged(large / small / 10, 1.3));
    }
}

function memory() {
    const MiB = 1 << 20;
    table('Peak memory, in MiB', 'workload', one.name, two.name, 'allowed', 'worst / allowed');
    for (const [kind, bytes] of Object.entries({ losing: 5, skewed: 8, wide: 10 })) {
        for (const size of ['1e7', '1e8']) {
            const peaks = [one, two].map((runner) => peakMemory(runner, `${kind} ${size}`));
            const allowed = 16 * MiB + bytes * Number(size);
            const cells = [...peaks, allowed].map((each) => (each / MiB).toFixed(0));
            row(`${kind} ${size}`, ...cells, judged(Math.max(...peaks) / allowed, 1));
        }
    }
}

/** @type {Record<string, () => void>} */
const parts = { peers, variants, shapes, growth, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!wanted.every((name) => Object.hasOwn(parts, name))) {
    console.error(`The parts of the benchmark are: ${Object.keys(parts).join(' ')}`);
    process.exit(2);
}
console.log(
    `${output('../enigmatic --version').trim()} on ${os.cpus()[0].model}, ${os.cpus().length} CPUs`,
);
if (!expert) console.log('Skipping the expert: it needs Highway 1.4, which micromamba installs.');
checkAnswers(
    { name: 'solve', command: `${SOLVE} --print grundy FILE`, prints: 'grundy' },
    inputFor('mixed 300'),
);
for (const name of wanted) parts[name]();
