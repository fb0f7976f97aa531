// What random.test.js observes of the page. These functions run in the browser, so each of them
// must be complete in itself.
'use strict';

/** Records the events that a snapshot reports. */
function watchEvents() {
    const recordOpening = () => (globalThis.wasGameOpened = true);
    globalThis.addEventListener('popstate', recordOpening);
    for (const button of globalThis.document.querySelectorAll('#last-game, #open-legal-prefix'))
        button.addEventListener('click', recordOpening);
    globalThis.addEventListener('keydown', (event) => (globalThis.lastKeyDown = event), true);
}

/** Returns everything that the checks need. */
function takeSnapshot() {
    const { document, location, wasGameOpened, lastKeyDown } = globalThis;
    globalThis.wasGameOpened = false;
    const byId = (id) => document.getElementById(id);
    const all = (selector) => [...document.querySelectorAll(selector)];

    function visibilityOf(element) {
        const { top, bottom } = element.getBoundingClientRect();
        if (bottom <= 0 || top >= globalThis.innerHeight) return 'none';
        return top >= -1 && bottom <= globalThis.innerHeight + 1 ? 'whole' : 'part';
    }

    function isOnSeveralLines(textNode, start, end) {
        const range = document.createRange();
        range.setStart(textNode, start);
        range.setEnd(textNode, end);
        return range.getClientRects().length > 1;
    }

    // A binary number may wrap between bytes. Each of its bytes is a text node of its own.
    function brokenNumbersIn(element) {
        const textNodes = [...element.childNodes].filter((node) => node.nodeName === '#text');
        return textNodes.flatMap((node) =>
            [...node.data.matchAll(/\d[\d,]*\d/g)]
                .filter(({ 0: text, index }) => isOnSeveralLines(node, index, index + text.length))
                .map(([text]) => text),
        );
    }

    const focused = document.activeElement;
    return {
        wasGameOpened,
        wasKeyTaken: lastKeyDown?.defaultPrevented,
        hash: location.hash,
        menus: ['game', 'convention', 'first'].map((id) => byId(id).value),
        valuesText: byId('values').value,
        isQuestionOpen: !byId('question').hidden,
        aim: document.querySelector('header p').innerText,
        turn: byId('turn').textContent,
        values: byId('all-values').textContent,
        columnLabels: all('#board .column-label').map((label) => label.textContent),
        playableCount: all('#board button').length,
        hasDots: all('#board .left-out').length > 0,
        foldingNote: byId('folding-note').textContent,
        marks: all('#board .taken').map(visibilityOf),
        isMoveChosen: byId('play').ariaDisabled === 'false',
        isFocusMarked: focused.matches('.taken'),
        focus: focused === document.body ? null : `${focused.tagName}#${focused.id}`,
        focusVisibility: visibilityOf(focused),
        preview: byId('preview').textContent,
        errors: all('[role=alert]:not([hidden])').map((alert) => alert.textContent),
        brokenNumbers: all('main :not(.visually-hidden, .visually-hidden *)').flatMap(
            brokenNumbersIn,
        ),
        wrapPointCount: all('main wbr:not(.bits wbr)').length,
        moves: all('#moves code').map((code) => code.textContent),
        lastMove: byId('last-move').textContent,
        isComputerTimerPending: globalThis.isComputerTimerPending(),
    };
}

module.exports = { watchEvents, takeSnapshot };
