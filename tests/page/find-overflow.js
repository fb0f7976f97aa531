// findOverflow() runs in the browser, so it cannot use anything else in this file. It resizes the
// iframe that holds the page, opens many positions, and lists the text that is clipped, broken or too large.
'use strict';

/** @param {number[]} widths @returns {Promise<{checkCount: number, overflows: string[]}>} */
async function findOverflow(widths) {
    const { document } = globalThis;
    const valuesWithDigits = (digits, n) =>
        Array.from(
            { length: n },
            (_, i) => (10n ** BigInt(digits - 1) * BigInt(10 + (i % 8))) / 10n + BigInt(i * i),
        ).join();
    const valuesUpTo = (n) => Array.from({ length: n }, (_, i) => i + 1).join();
    const positions = [
        ...[1, 3, 4, 8, 10, 19, 20].map((digits) => valuesWithDigits(digits, digits % 2 ? 12 : 3)),
        '1,2,3',
        '2,7,1000000000',
        '1,18446744073709551615',
        '100,200,300,400,500,600,700,800,900,999',
        valuesUpTo(16),
        valuesUpTo(300),
    ];
    const links = [
        ...positions.flatMap((values) => [`#values=${values}`, `#values=${values}&game=staircase`]),
        '#values=5,18446744073709551615&play=misere&moves=5-5-1,4-4-1,3-3-1,2-2-1,1-1-1',
        `#values=1&${'x'.repeat(99)}=1&game=${'y'.repeat(99)}`,
    ];

    function describe({ tagName, id, className, value, textContent }) {
        return `${tagName}#${id}.${className} ${(value || textContent).slice(0, 40)}`;
    }

    function overflowIn(page) {
        const root = page.documentElement;
        const overflows = root.scrollWidth > root.clientWidth ? ['the page scrolls sideways'] : [];
        for (const element of page.querySelectorAll(
            'body *:not(script, option, .cell, .visually-hidden, .wrapping-select select)',
        )) {
            const box = element.getBoundingClientRect();
            if (box.width === 0) continue;
            const container = (
                element.parentElement.closest('.board, .card') ?? root
            ).getBoundingClientRect();
            const hasScrollNote =
                element.id === 'values' && !page.querySelector('#values-overflow-note').hidden;
            const tooWide =
                element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
            const tooTall =
                element.clientHeight > 0 &&
                element.scrollHeight > element.clientHeight + 2 &&
                !hasScrollNote;
            const outside =
                box.left < container.left - 1 ||
                box.right > container.right + 1 ||
                box.top < container.top - 1;
            const isClippedMenu = element.tagName === 'SELECT' && clipsSelectedOption(element);
            if (tooWide || tooTall || outside || isClippedMenu) overflows.push(describe(element));
        }
        return [...overflows, ...brokenNumbersIn(page)];
    }

    // A number that is broken across lines looks like two numbers.
    function brokenNumbersIn(page) {
        const broken = [];
        const walker = page.createTreeWalker(
            page.querySelector('main'),
            globalThis.NodeFilter.SHOW_TEXT,
        );
        const range = page.createRange();
        for (let node = walker.nextNode(); node; node = walker.nextNode())
            for (const { 0: digits, index } of node.data.matchAll(/\d{8,}/g)) {
                range.setStart(node, index);
                range.setEnd(node, index + digits.length);
                const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
                const isHidden = node.parentElement.closest('.visually-hidden');
                if (boxes.length > 1 && !isHidden)
                    broken.push(`${digits} in ${describe(node.parentElement)}`);
            }
        return broken;
    }

    const canvas = document.createElement('canvas').getContext('2d');
    function clipsSelectedOption(menu) {
        const arrowAndPadding = 36;
        const { fontSize, fontFamily } = menu.ownerDocument.defaultView.getComputedStyle(menu);
        canvas.font = `${fontSize} ${fontFamily}`;
        return (
            canvas.measureText(menu.selectedOptions[0].text).width >
            menu.clientWidth - arrowAndPadding
        );
    }

    const frame = document.querySelector('iframe');
    while (!frame.contentDocument?.querySelector('body[data-has-match]'))
        await new Promise((resolve) => setTimeout(resolve, 20));
    const { contentWindow: frameWindow, contentDocument: page } = frame;
    // DejaVu Sans is a wide font, so text that fits in it should fit in a phone's font too.
    page.head.append(
        Object.assign(page.createElement('style'), {
            textContent: '* { font-family: "DejaVu Sans" !important }',
        }),
    );
    for (const button of page.querySelectorAll('.disclosure')) button.click();

    const overflows = [];
    let checkCount = 0;
    for (const width of widths) {
        frame.style.cssText = `border: 0; width: ${width}px; height: ${width === 640 ? 360 : 700}px`;
        frame.getBoundingClientRect(); // This forces a layout at the new size.
        for (const link of links) {
            await new Promise((resolve) => {
                frameWindow.onhashchange = resolve;
                frameWindow.location.hash = link;
            });
            const check = () => {
                checkCount++;
                overflows.push(
                    ...overflowIn(page).map(
                        (overflow) => `${width} px, ${link.slice(0, 50)}: ${overflow}`,
                    ),
                );
            };
            check();
            page.querySelector('#hint').click();
            check();
        }
    }
    return { checkCount, overflows: overflows.slice(0, 20) };
}

module.exports = { findOverflow };
