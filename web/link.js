// A match in the address: #values=3,5,5,8&game=NAME&play=misere&first=computer&moves=3-5-2,2-2-1.
// Each field may be missing. People keep these links, so every later version must read them.
import { games } from './core.js';
import { FIRST_MATCH } from './match.js';

/**
 * @typedef {import('./core.js').Match} Match
 *
 * @typedef {object} Link
 * @property {Match} match  whose values and moves are yet to be checked
 * @property {string[]} faults  for which it cannot be opened
 * @property {string[]} doubts  which are left out
 */

const FIELDS = ['values', 'game', 'play', 'first', 'moves', 'rest'];

/** In any letter case, and with or without accents.
 * @param {string[]} names @param {string} given @returns {number} */
const indexAmong = (names, given) =>
    names.findIndex((each) => !each.localeCompare(given.trim(), 'en', { sensitivity: 'base' }));

/** A link that has been through HTML may have &amp; for &.
 * @param {string} part  with its # or ? @returns {[string, string][]} */
const pairsIn = (part) => [...new URLSearchParams(part.slice(1).replace(/&(amp;)+/g, '&'))];

/** The fields may follow a ? as well. Sites add their own there to count visits, which we pass over.
 * @param {{hash: string, search: string}} address @param {string[]} doubts
 * @returns {Map<string, string>} */
function fieldsIn({ hash, search }, doubts) {
    const inQuery = pairsIn(search).filter(([name]) => !/^utm_|clid$/.test(name));
    const fields = new Map();
    for (const [given, value] of [...pairsIn(hash), ...inQuery]) {
        const name = FIELDS[indexAmong(FIELDS, given)];
        if (!name) doubts.push(`“${given}” is none of ${FIELDS.join(', ')}`);
        else if (!fields.has(name)) fields.set(name, value);
        else if (fields.get(name) !== value) doubts.push(`“${name}” is given a second time`);
    }
    return fields;
}

/** @param {{hash: string, search: string}} address @returns {Link} */
export function readLink(address) {
    /** @type {string[]} */ const faults = [];
    /** @type {string[]} */ const doubts = [];
    const fields = fieldsIn(address, doubts);

    /** @param {string} name @param {string[]} choices  the default first @returns {number} */
    function choiceOf(name, choices) {
        const given = fields.get(name)?.trim() || choices[0];
        const index = indexAmong(choices, given);
        if (index < 0) faults.push(`“${name}” must be ${choices.join(' or ')}, not “${given}”`);
        return Math.max(index, 0);
    }

    const names = games.map(({ name }) => name);
    const match = {
        start: fields.get('values') ?? FIRST_MATCH.start,
        game: games[choiceOf('game', names)],
        misere: choiceOf('play', ['normal', 'misere']) === 1,
        youBegin: choiceOf('first', ['you', 'computer']) === 0,
        moves: fields.get('moves')?.replaceAll('-', ' ').split(',').filter(Boolean) ?? [],
        isPlayedOut: choiceOf('rest', ['open', 'best']) === 1,
    };
    return { match, faults, doubts };
}

/** @param {Match} match @returns {string} */
export function linkTo({ start, game, misere, youBegin, moves, isPlayedOut }) {
    return [
        `#values=${start.replaceAll(' ', ',')}`,
        game !== games[0] && `game=${game.name}`,
        misere && 'play=misere',
        !youBegin && 'first=computer',
        moves.length > 0 && `moves=${moves.join(',').replaceAll(' ', '-')}`,
        isPlayedOut && 'rest=best',
    ]
        .filter(Boolean)
        .join('&');
}
