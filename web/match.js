// Operations on a match. A match stores only its rules, initial values and moves.
import { analyse, games, isUserMove } from './core.js';

/** @typedef {import('./core.js').Match} Match */

/** @type {Match} */
export const DEFAULT_MATCH = {
    initialValues: '3 5 5 8',
    game: games[0],
    misere: false,
    userMovesFirst: true,
    moves: [],
};

/** Returns the match with its values sorted and its moves in canonical notation.
 * Throws an InputError for invalid values or an illegal move.
 * @param {Match} match @returns {Match} */
export function normalise(match) {
    const { initialValues, playedMoves } = analyse(match);
    return { ...match, initialValues, moves: playedMoves.map((move) => move.notation) };
}

/** @param {Match} match @param {string} notation @returns {Match} */
export function withMove(match, notation) {
    return normalise({ ...match, moves: [...match.moves, notation] });
}

/** Returns the match as it was after `moveCount` moves.
 * @param {Match} match @param {number} moveCount @returns {Match} */
export function rewind(match, moveCount) {
    return { ...match, moves: match.moves.slice(0, moveCount), isPlayedOut: false };
}

/** Returns the match as it was before the user's last action, or null if there was none.
 * @param {Match} match @returns {Match | null} */
export function undo(match) {
    if (match.isPlayedOut) return { ...match, isPlayedOut: false };
    const hasComputerReplied = isUserMove(match, match.moves.length);
    const moveCount = match.moves.length - (hasComputerReplied ? 2 : 1);
    return moveCount < 0 ? null : rewind(match, moveCount);
}

/** @param {Match | null} match @returns {boolean} */
export function canUserMove(match) {
    if (!match) return false;
    const { isUserTurn, ending } = analyse(match);
    return isUserTurn && !ending;
}
