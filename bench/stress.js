// The part of the benchmark that times `enigmatic stress`. Each row compares one use of `stress` with a
// baseline, which is usually the same work done by hand.
'use strict';
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { median, roundCount, shellOutput } = require('./measure.js');
const { printHeader, printRow } = require('./table.js');

/**
 * @typedef {object} Job
 * @property {string} script  a shell script, which runs in FOLDER
 * @property {number} expectedStatus  the script's exit status
 * @property {string} expectedText  some text that its output must contain
 */

const ROUNDS = roundCount(3);
const FOLDER = 'stress';
const CONTEST = '../../contest';

/** Writes a class of six students: four are right, one is wrong, and one has a typo. */
function writeClass() {
    const sources = {
        'anna/F.cc': `${FOLDER}/correct.cc`,
        'boris/F.py': `${CONTEST}/solution.py`,
        'chen/F.c': `${CONTEST}/solution.c`,
        'dana/F.py': `${CONTEST}/solution.py`,
        'emil/F.py': `${CONTEST}/wrong/wrong_answer/staircase.py`,
        'fay/F.cc': `${FOLDER}/typo.cc`,
    };
    for (const [name, source] of Object.entries(sources))
        fs.cpSync(source, `${FOLDER}/class/${name}`);
}

/** Writes the submissions, the secret tests of the problem package, and one small test. */
function writeFiles() {
    fs.rmSync(FOLDER, { recursive: true, force: true });
    fs.mkdirSync(`${FOLDER}/package`, { recursive: true });
    fs.mkdirSync(`${FOLDER}/small`);

    const solution = fs.readFileSync(`${CONTEST}/solution.cc`, 'utf8');
    const correct = `#include <bits/stdc++.h>\n${solution}`;
    const endOfFirstStatement = /(?<=\));$/m;
    fs.writeFileSync(`${FOLDER}/correct.cc`, correct);
    fs.writeFileSync(`${FOLDER}/typo.cc`, correct.replace(endOfFirstStatement, ''));
    fs.writeFileSync(`${FOLDER}/pragma.cc`, `#pragma GCC optimize("O3,unroll-loops")\n${correct}`);
    fs.copyFileSync(`${CONTEST}/solution.py`, `${FOLDER}/correct.py`);

    writeClass();

    fs.writeFileSync(`${FOLDER}/small/1.in`, '1\n3\n1 2 3\n');
    shellOutput(`../write_tests ${FOLDER}/package 1 yes`);
    shellOutput(`for input in ${FOLDER}/*/*.in; do
        ../enigmatic solve "$input" >"\${input%.in}.ans" || exit
    done`);
}

/**
 * @param {string} argumentText
 * @param {string} verdict  the verdict that `stress` must give
 * @returns {Job}
 */
function stressJob(argumentText, verdict = 'PASSED') {
    const expectedStatus = verdict === 'PASSED' ? 0 : 1;
    return {
        script: `../../enigmatic stress ${argumentText}`,
        expectedStatus,
        expectedText: verdict,
    };
}

/**
 * Returns the job of testing by hand: a shell loop that compares each output with the answer.
 * @param {string} build  the shell command that builds the program
 * @param {string} program  the shell command that runs it
 * @param {string} tests  the folder of tests
 * @returns {Job}
 */
function byHandJob(build, program, tests) {
    const script = `set -e
        ${build}
        for input in ${tests}/*.in; do
            ${program} <"$input" | cmp - "\${input%.in}.ans"
        done
        echo PASSED`;
    return { script, expectedStatus: 0, expectedText: 'PASSED' };
}

/**
 * Runs a job and returns its wall time in seconds. Throws if the job has an unexpected result.
 * @param {Job} job
 * @param {NodeJS.ProcessEnv} env
 * @returns {number}
 */
function timeJob({ script, expectedStatus, expectedText }, env) {
    const start = performance.now();
    const result = spawnSync('sh', ['-c', script], { cwd: FOLDER, env, encoding: 'utf8' });
    const seconds = (performance.now() - start) / 1000;
    const output = result.stdout + result.stderr;
    if (result.status !== expectedStatus || !output.includes(expectedText))
        throw new Error(
            `Expected exit status ${expectedStatus} and "${expectedText}" from:\n${script}\n${output}`,
        );
    return seconds;
}

/** @type {Job} marks one student after another, and stops at a student's first wrong answer */
const MARK_BY_HAND = {
    script: `run() {
            case $source in *.py) "$PYTHON" "$source" ;; *) ./student ;; esac
        }
        mark() {
            case $source in
            *.c) $CC -O2 "$source" -o student || return ;;
            *.cc) $CXX -O2 "$source" -o student || return ;;
            esac
            for input in package/*.in; do
                run <"$input" | cmp - "\${input%.in}.ans" || return
            done
        }
        for source in class/*/*; do
            mark >&2 && echo "$source"
        done | echo "$(wc -l)  PASSED"`,
    expectedStatus: 0,
    expectedText: '4  PASSED',
};

const COMPILE_CORRECT = '$CXX -O2 correct.cc -o correct';

/** @type {{title: string, job: Job, baselineTitle: string, baseline: Job}[]} */
const ROWS = [
    {
        title: 'Correct C++',
        job: stressJob('correct.cc'),
        baselineTitle: 'compile, then run every test by hand',
        baseline: byHandJob(COMPILE_CORRECT, './correct', 'package'),
    },
    {
        title: 'Correct Python',
        job: stressJob('correct.py'),
        baselineTitle: 'run every test by hand',
        baseline: byHandJob('', '"$PYTHON" correct.py', 'package'),
    },
    {
        title: 'Correct C++, one small `--input`',
        job: stressJob('--input small/1.in correct.cc'),
        baselineTitle: 'compile, then run that input by hand',
        baseline: byHandJob(COMPILE_CORRECT, './correct', 'small'),
    },
    {
        title: 'C++ with a missing semicolon',
        job: stressJob('typo.cc', 'COMPILE ERROR'),
        baselineTitle: 'the compiler alone',
        baseline: { script: '$CXX -O2 typo.cc -o typo', expectedStatus: 1, expectedText: 'error' },
    },
    {
        title: 'C++ with `#pragma GCC optimize`, one small `--input`',
        job: stressJob('--input small/1.in pragma.cc'),
        baselineTitle: '`stress` without the pragma',
        baseline: stressJob('--input small/1.in correct.cc'),
    },
    {
        title: 'A class of six students',
        job: stressJob('class', '4  PASSED'),
        baselineTitle: 'mark each student by hand',
        baseline: MARK_BY_HAND,
    },
];

function benchmarkStress() {
    writeFiles();
    // `stress` and the baselines use the same tools. A wrapper such as pyenv's would slow down every
    // start of Python in the shell loop, so PYTHON names the real interpreter.
    const env = {
        ...process.env,
        CC: process.env.CC || 'gcc',
        CXX: process.env.CXX || 'g++',
        PYTHON: shellOutput('${PYTHON:-python3} -c "import sys; print(sys.executable)"').trim(),
    };
    printHeader(
        'Submission',
        'Time of `stress` (s)',
        'Baseline',
        'Time of the baseline (s)',
        'Time of `stress` / baseline',
    );
    for (const { title, job, baselineTitle, baseline } of ROWS) {
        const rounds = Array.from({ length: ROUNDS }, () => ({
            stress: timeJob(job, env),
            baseline: timeJob(baseline, env),
        }));
        const stressTime = median(rounds.map((round) => round.stress));
        const baselineTime = median(rounds.map((round) => round.baseline));
        const ratio = stressTime / baselineTime;
        printRow(
            title,
            stressTime.toFixed(2),
            baselineTitle,
            baselineTime.toFixed(2),
            ratio.toFixed(2),
        );
    }
}

module.exports = { benchmarkStress };
