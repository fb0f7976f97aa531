// This runs in a browser. It loads the page in a frame of each width, takes it through many
// positions, and lists the text that is cut off or sticks out.
'use strict';

async function sweep(widths) {
    const { document } = globalThis;
    const digitsLong = (digits, n) =>
        Array.from(
            { length: n },
            (_, i) => (10n ** BigInt(digits - 1) * BigInt(10 + (i % 8))) / 10n + BigInt(i * i),
        ).join();
    const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1).join();
    const positions = [
        ...[1, 3, 4, 8, 10, 19, 20].map((digits) => digitsLong(digits, digits % 2 ? 12 : 3)),
        '1,2,3',
        '2,7,1000000000',
        '1,18446744073709551615',
        '100,200,300,400,500,600,700,800,900,999',
        upTo(16),
        upTo(300),
    ];
    const links = [
        ...positions.flatMap((values) => [`#values=${values}`, `#values=${values}&game=staircase`]),
        '#values=5,18446744073709551615&play=misere&moves=5-5-1,4-4-1,3-3-1,2-2-1,1-1-1',
        `#values=1&${'x'.repeat(99)}=1&game=${'y'.repeat(99)}`,
    ];

    function misfitsIn(page) {
        const root = page.documentElement;
        const found = root.scrollWidth > root.clientWidth ? ['the page scrolls sideways'] : [];
        for (const each of page.querySelectorAll(
            'body *:not(script, option, .cell, .unseen, .menu select)',
        )) {
            const box = each.getBoundingClientRect();
            if (box.width === 0 || each.closest('details:not([open]) > :not(summary)')) continue;
            const frame = (
                each.parentElement.closest('.board, .card') ?? root
            ).getBoundingClientRect();
            const saysItScrolls =
                each.id === 'values' && !page.querySelector('#values-go-on').hidden;
            const tooWide = each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
            const tooTall =
                each.clientHeight > 0 &&
                each.scrollHeight > each.clientHeight + 2 &&
                !saysItScrolls;
            const outside =
                box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1;
            if (tooWide || tooTall || outside || (each.tagName === 'SELECT' && cutsItsChoice(each)))
                found.push(
                    `${each.tagName}#${each.id}.${each.className} ${(each.value || each.textContent).slice(0, 40)}`,
                );
        }
        return found;
    }

    const ruler = document.createElement('canvas').getContext('2d');
    function cutsItsChoice(menu) {
        const arrowAndPadding = 36;
        const { fontSize, fontFamily } = menu.ownerDocument.defaultView.getComputedStyle(menu);
        ruler.font = `${fontSize} ${fontFamily}`;
        return (
            ruler.measureText(menu.selectedOptions[0].text).width >
            menu.clientWidth - arrowAndPadding
        );
    }

    const frame = document.querySelector('iframe');
    while (!frame.contentDocument?.querySelector('body[data-open]'))
        await new Promise((resolve) => setTimeout(resolve, 20));
    const { contentWindow: view, contentDocument: page } = frame;
    page.head.append(
        Object.assign(page.createElement('style'), {
            textContent: '* { font-family: "DejaVu Sans" !important }',
        }),
    );
    for (const details of page.querySelectorAll('details')) details.open = true;

    const found = [];
    let looks = 0;
    for (const width of widths) {
        frame.style.cssText = `border: 0; width: ${width}px; height: ${width === 640 ? 360 : 700}px`;
        frame.getBoundingClientRect();
        for (const link of links) {
            await new Promise((resolve) => {
                view.onhashchange = resolve;
                view.location.hash = link;
            });
            const look = () => {
                looks++;
                found.push(
                    ...misfitsIn(page).map((what) => `${width} px, ${link.slice(0, 50)}: ${what}`),
                );
            };
            look();
            page.querySelector('#hint').click();
            look();
        }
    }
    return { looks, misfits: found.slice(0, 20) };
}

module.exports = { sweep };
