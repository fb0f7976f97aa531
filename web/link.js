// Converts between a match and a link, such as:
//
//     #values=3,5,5,8&game=enigmatic&play=misere&first=computer&moves=3-5-2,2-2-1&rest=best
//
// Every field is optional. People keep these links, so every later version must still read them.
import { games } from './core.js';
import { DEFAULT_MATCH } from './match.js';

/**
 * @typedef {import('./core.js').Match} Match
 *
 * @typedef {object} ParsedLink
 * @property {Match} match  Its values and moves have not been checked yet.
 * @property {boolean} hasValues  False if the match has the default values because the link has none.
 * @property {string[]} errors  The reasons why the link cannot be opened.
 * @property {string[]} warnings  The parts of the link that were ignored.
 */

const FIELD_NAMES = ['values', 'game', 'play', 'first', 'moves', 'rest'];

// Other sites add query parameters such as utm_source and fbclid to count visits.
const TRACKING_PARAMETER = /^utm_|clid$/;

// This is enough for a move of three 20-digit numbers.
const MAX_QUOTED_LENGTH = 62;

/** Quotes a part of a link in a message. A long part is cut short.
 * @param {string} text @returns {string} */
export function quote(text) {
    return text.length > MAX_QUOTED_LENGTH ? `“${text.slice(0, MAX_QUOTED_LENGTH)}…”` : `“${text}”`;
}

/** Like indexOf(), but ignores letter case, accents and surrounding spaces.
 * @param {string[]} names @param {string} text @returns {number} */
function looseIndexOf(names, text) {
    return names.findIndex(
        (name) => name.localeCompare(text.trim(), 'en', { sensitivity: 'base' }) === 0,
    );
}

/** Accepts &amp; for &, because a link may have been copied from HTML source.
 * @param {string} urlPart  Starts with # or ?. @returns {[string, string][]} */
function parseParameters(urlPart) {
    return [...new URLSearchParams(urlPart.slice(1).replace(/&(amp;)+/g, '&'))];
}

/** Reads the fields from the URL's fragment and from its query. Appends to `warnings`.
 * @param {{hash: string, search: string}} url @param {string[]} warnings
 * @returns {Map<string, string>} */
function parseFields({ hash, search }, warnings) {
    const query = parseParameters(search).filter(([key]) => !TRACKING_PARAMETER.test(key));
    const fields = new Map();
    for (const [key, value] of [...parseParameters(hash), ...query]) {
        const name = FIELD_NAMES[looseIndexOf(FIELD_NAMES, key)];
        if (!name)
            warnings.push(`${quote(key)} is not one of the fields ${FIELD_NAMES.join(', ')}`);
        else if (!fields.has(name)) fields.set(name, value);
        else if (fields.get(name) !== value) warnings.push(`“${name}” appears twice`);
    }
    return fields;
}

/** @param {{hash: string, search: string}} url @returns {ParsedLink} */
export function parseLink(url) {
    /** @type {string[]} */
    const errors = [];
    /** @type {string[]} */
    const warnings = [];
    const fields = parseFields(url, warnings);

    /** Returns the index of the field's value in `options`. The first option is the default.
     * @param {string} name @param {string[]} options @returns {number} */
    function optionIndex(name, options) {
        const value = fields.get(name)?.trim() || options[0];
        const index = looseIndexOf(options, value);
        if (index < 0)
            errors.push(`“${name}” must be ${options.join(' or ')}, not ${quote(value)}`);
        return Math.max(index, 0);
    }

    const gameNames = games.map((game) => game.name);
    const match = {
        initialValues: fields.get('values') ?? DEFAULT_MATCH.initialValues,
        game: games[optionIndex('game', gameNames)],
        misere: optionIndex('play', ['normal', 'misere']) === 1,
        userMovesFirst: optionIndex('first', ['you', 'computer']) === 0,
        moves: fields.get('moves')?.replaceAll('-', ' ').split(',').filter(Boolean) ?? [],
        isPlayedOut: optionIndex('rest', ['open', 'best']) === 1,
    };
    return { match, hasValues: fields.has('values'), errors, warnings };
}

/** Returns the URL fragment for a match. Fields that have their default value are left out.
 * @param {Match} match @returns {string} */
export function formatLink({ initialValues, game, misere, userMovesFirst, moves, isPlayedOut }) {
    return [
        `#values=${initialValues.replaceAll(' ', ',')}`,
        game !== games[0] && `game=${game.name}`,
        misere && 'play=misere',
        !userMovesFirst && 'first=computer',
        moves.length > 0 && `moves=${moves.join(',').replaceAll(' ', '-')}`,
        isPlayedOut && 'rest=best',
    ]
        .filter(Boolean)
        .join('&');
}
