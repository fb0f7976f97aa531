// Messages for the user. Each message appears next to the control that caused it. On a phone that
// place may be off the screen, so showing a message also scrolls to it.
import { setText } from './dom.js';
import { bringIntoView } from './focus.js';
import { state, update } from './state.js';

const MESSAGE_IDS = /** @type {const} */ ([
    'link-message',
    'form-error',
    'copy-message',
    'move-error',
]);

/** @typedef {typeof MESSAGE_IDS[number]} MessageId */

/** The message stays until the user's next move or new match. An empty text removes it.
 * @param {MessageId} id @param {string} text */
export function showMessage(id, text) {
    update({ messages: { ...state.messages, [id]: text } });
    if (text) bringIntoView(id);
}

export function drawMessages() {
    for (const id of MESSAGE_IDS) setText(id, state.messages[id] ?? '');
}
