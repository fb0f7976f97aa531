// The match in words: whose turn it is, who is winning, the moves so far, and the end.
import { isYours, standingOf } from './core.js';
import { byId, element, say } from './dom.js';

/** @typedef {import('./core.js').Standing} Standing */

const MOVES_SHOWN = 6;

/** @param {Standing} standing @returns {string} */
const resultOf = ({ moverWins, yourTurn }) =>
    moverWins === yourTurn ? 'You win!' : 'The computer wins.';

/** What stands in the place of the board once the game has ended.
 * @param {Standing} standing @param {(moves: number) => void} goBackTo @returns {HTMLElement} */
export function endingOf(standing, goBackTo) {
    const ending = element('div', 'ending');
    const { how = '', review = '', remedy = '', slip = 0 } = standing.ending ?? {};
    ending.append(
        element('p', 'result', resultOf(standing)),
        ...[how, review, remedy].map((sentence) => element('p', '', sentence)),
    );
    if (slip > 0) {
        const back = element('button', '', `Go back to move ${slip}`);
        back.onclick = () => goBackTo(slip - 1);
        ending.append(back);
    }
    return ending;
}

/** @param {Standing} standing @param {string[]} told @param {boolean} showsAll */
function drawMoves({ played, ending }, told, showsAll) {
    const slip = (ending?.slip ?? 0) - 1;
    const isEarly = (/** @type {number} */ i) => i < told.length - MOVES_SHOWN && i !== slip;
    const items = told.map((sentence, i) => {
        const item = element('li', '', ` ${sentence}`);
        item.prepend(element('code', '', played[i].code));
        if (i === slip) item.append(element('span', 'slip', ' This threw the win away.'));
        item.setAttribute('value', `${i + 1}`);
        item.hidden = isEarly(i) && !showsAll;
        return item;
    });
    const early = told.filter((_, i) => isEarly(i)).length;
    byId('moves').replaceChildren(...items);
    byId('all-moves').hidden = early === 0;
    say('all-moves', showsAll ? 'Hide the earlier moves' : `Show ${early} more`);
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
    say('last-move', told.at(-1) ?? '');
    say('length', standing.length ?? '');
    byId('long-game').hidden = !standing.length;
    const latest = told.at(-1) ?? `The position is ${values}.`;
    say('news', ending ? `${latest} ${ending.how} ${resultOf(standing)}` : `${latest} ${turn}.`);
}
