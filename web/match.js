// A match is its start, its rules and its moves. All else is worked out from those.
import { games, isYours, standingOf } from './core.js';

/** @typedef {import('./core.js').Match} Match */

/** @type {Match} */
export const FIRST_MATCH = {
    start: '3 5 5 8',
    game: games[0],
    misere: false,
    youBegin: true,
    moves: [],
};

/** The same match in its plain spelling. It throws a Refusal for bad values or an illegal move.
 * @param {Match} match @returns {Match} */
export function checked(match) {
    const { start, played } = standingOf(match);
    return { ...match, start, moves: played.map(({ code }) => code) };
}

/** @param {Match} match @param {number} count @returns {Match} with only its first moves */
export const afterMoves = (match, count) => ({
    ...match,
    moves: match.moves.slice(0, count),
    isPlayedOut: false,
});

/** @param {Match} match @returns {Match | null} as it was before your last move */
export function undone(match) {
    if (match.isPlayedOut) return { ...match, isPlayedOut: false };
    const last = match.moves.length - (isYours(match, match.moves.length) ? 2 : 1);
    return last < 0 ? null : afterMoves(match, last);
}

/** @param {Match | null} match @returns {boolean} */
export function isYourMove(match) {
    const standing = match && standingOf(match);
    return Boolean(standing?.yourTurn && standing.best);
}
