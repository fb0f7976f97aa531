// The text about the match: whose turn it is, who is winning, the list of moves, and the result.
import { analyse, isUserMove } from './core.js';
import { byId, createElement, setText } from './dom.js';

/** @typedef {import('./core.js').Analysis} Analysis */

// The list of moves shows this many of the latest moves, until the user asks for all of them.
const RECENT_MOVE_COUNT = 6;

/** @param {Analysis} analysis @returns {boolean} */
function userWins({ moverWins, isUserTurn }) {
    return moverWins === isUserTurn;
}

/** @param {Analysis} analysis @returns {string} */
function resultText(analysis) {
    return userWins(analysis) ? 'You win!' : 'The computer wins.';
}

/** Creates the panel that replaces the board's cells when the match ends. The panel is short, so
 * that the board does not grow. It has no button, because a double click on the last cell would
 * press that button.
 * @param {Analysis} analysis @returns {HTMLElement} */
export function createEndingPanel(analysis) {
    const panel = createElement('div', '');
    panel.id = 'ending';
    panel.append(createElement('p', 'result', resultText(analysis)));
    panel.append(createElement('p', '', analysis.ending?.summary));
    return panel;
}

/** The move that lost the win is always shown, however early it was.
 * @param {Analysis} analysis @param {string[]} descriptions @param {boolean} showsAll */
function drawMoveList({ playedMoves, ending }, descriptions, showsAll) {
    const mistakeIndex = (ending?.mistakeNumber ?? 0) - 1;
    const isOld = (/** @type {number} */ index) =>
        index < descriptions.length - RECENT_MOVE_COUNT && index !== mistakeIndex;
    const items = descriptions.map((description, index) => {
        const item = createElement('li', '', ` ${description}`);
        item.prepend(createElement('code', '', playedMoves[index].notation));
        if (index === mistakeIndex)
            item.append(createElement('span', 'mistake', ' This threw the win away.'));
        item.setAttribute('value', `${index + 1}`);
        item.hidden = isOld(index) && !showsAll;
        return item;
    });
    const oldCount = descriptions.filter((_, index) => isOld(index)).length;
    byId('moves').replaceChildren(...items);
    byId('all-moves').hidden = oldCount === 0;
    setText('all-moves', showsAll ? 'Hide the earlier moves' : `Show ${oldCount} more`);
}

/** @param {import('./core.js').Match} match @param {boolean} showsAllMoves */
export function drawStatus(match, showsAllMoves) {
    const analysis = analyse(match);
    const { ending, isUserTurn, playedMoves, values, valuesSummary, lengthWarning } = analysis;
    const turn = isUserTurn ? 'Your move' : 'The computer’s move';
    const forecast = `With best play, ${userWins(analysis) ? 'you win' : 'the computer wins'}.`;
    setText('turn', ending ? resultText(analysis) : turn);
    setText('forecast', ending ? 'The game is over.' : forecast);
    setText('position', valuesSummary);
    setText('all-values', values.join(' '));
    byId('all-values-section').hidden = valuesSummary === values.join(' ');
    setText('reason', analysis.reason);
    byId('restart').classList.toggle('primary', Boolean(ending));
    setText('length-warning', lengthWarning ?? '');
    byId('play-out').hidden = !lengthWarning;
    setText('review', ending ? `${ending.review} ${ending.betterMove}`.trim() : '');
    setText('go-back', `Go back to move ${ending?.mistakeNumber}`);
    byId('go-back').hidden = !ending?.mistakeNumber;

    const descriptions = playedMoves.map(({ description, valuesAfter }, index) => {
        const player = isUserMove(match, index) ? 'You' : 'Computer';
        return `${player}: ${description}. That leaves ${valuesAfter}.`;
    });
    drawMoveList(analysis, descriptions, showsAllMoves);
    setText('last-move', descriptions.at(-1) ?? '');

    const lastEvent = descriptions.at(-1) ?? `The position is ${valuesSummary}.`;
    const outcome = ending ? `${ending.summary} ${resultText(analysis)}` : `${turn}.`;
    setText('announcement', `${lastEvent} ${outcome}`);
}
