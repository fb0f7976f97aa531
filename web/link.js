// The position in the address: #values=3,5,5,8&game=staircase&play=misere. People keep these links,
// so every later version must read them.
import { Refusal } from './rules.js';

/** @param {string} hash @returns {{text: string | null, game: string, play: string}} */
export function linkFields(hash) {
    const fields = new URLSearchParams(hash.slice(1));
    return {
        text: fields.get('values'),
        game: fields.get('game') ?? 'enigmatic',
        play: fields.get('play') ?? 'normal',
    };
}

/** @param {string} game @param {string} play @returns {import('./rules.js').Rules} */
export function rulesNamed(game, play) {
    if (game !== 'enigmatic' && game !== 'staircase')
        throw new Refusal('the game must be enigmatic or staircase');
    if (play !== 'normal' && play !== 'misere')
        throw new Refusal('the play must be normal or misere');
    return { staircase: game === 'staircase', misere: play === 'misere' };
}

/** @param {import('./rules.js').Position} position @returns {string} */
export function linkTo({ rules, values }) {
    return `#values=${values.join(',')}${rules.staircase ? '&game=staircase' : ''}${rules.misere ? '&play=misere' : ''}`;
}
