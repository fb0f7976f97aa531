// The match in words: whose turn it is, who is winning, the moves so far, and the end.
import { isYours, standingOf } from './core.js';
import { byId, element, say } from './dom.js';

/** @typedef {import('./core.js').Standing} Standing */

const MOVES_SHOWN = 6;

/** @param {Standing} standing @returns {string} */
const resultOf = ({ moverWins, yourTurn }) =>
    moverWins === yourTurn ? 'You win!' : 'The computer wins.';

/** What stands in the place of the board once the game has ended.
 * @param {Standing} standing @returns {HTMLElement} */
export function endingOf(standing) {
    const ending = element('div', 'ending');
    const { how = '', review = '', remedy = '' } = standing.ending ?? {};
    ending.append(
        element('p', 'result', resultOf(standing)),
        ...[how, review, remedy].map((sentence) => element('p', '', sentence)),
    );
    return ending;
}

/** @param {Standing} standing @param {string[]} told @param {boolean} showsAll */
function drawMoves({ played }, told, showsAll) {
    const earlier = Math.max(told.length - MOVES_SHOWN, 0);
    const items = told.map((sentence, i) => {
        const item = element('li', '', ` ${sentence}`);
        item.prepend(element('code', '', played[i].code));
        item.setAttribute('value', `${i + 1}`);
        item.hidden = i < earlier && !showsAll;
        return item;
    });
    byId('moves').replaceChildren(...items);
    byId('all-moves').hidden = earlier === 0;
    say('all-moves', showsAll ? 'Hide the earlier moves' : `Show ${earlier} more`);
}

/** @param {import('./core.js').Match} match @param {boolean} showsAllMoves */
export function drawStory(match, showsAllMoves) {
    const standing = standingOf(match);
    const { ending, moverWins, yourTurn, played, values, allValues } = standing;
    const turn = yourTurn ? 'Your move' : 'The computer’s move';
    const forecast = `With best play, ${moverWins === yourTurn ? 'you win' : 'the computer wins'}.`;
    say('turn', ending ? resultOf(standing) : turn);
    say('outlook', ending ? 'The game is over.' : forecast);
    say('position', values);
    say('all-values', allValues.join(' '));
    byId('all-values-part').hidden = values === allValues.join(' ');
    say('reason', standing.reason);
    byId('again').classList.toggle('primary', Boolean(ending));

    const told = played.map(
        ({ words, leaves }, i) =>
            `${isYours(match, i) ? 'You' : 'Computer'}: ${words}. That leaves ${leaves}.`,
    );
    drawMoves(standing, told, showsAllMoves);
    const latest = told.at(-1) ?? `The position is ${values}.`;
    say('news', ending ? `${latest} ${ending.how} ${resultOf(standing)}` : `${latest} ${turn}.`);
}
