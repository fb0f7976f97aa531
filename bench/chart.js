// Draws the race as an SVG bar chart.
'use strict';

const COLOURS = ['#8a8f98', '#2563c9', '#0f8a5f', '#c77700'];

/**
 * @param {string[]} names  of the bars in a group; the first is the yardstick
 * @param {{workload: string, times: number[]}[]} groups
 * @returns {string}
 */
function chart(names, groups) {
    const left = 200,
        unit = 400,
        bar = 14,
        top = 44,
        pitch = bar * (names.length + 1);
    const bars = groups.flatMap(({ workload, times }, group) => [
        `<text x="12" y="${top + group * pitch + 11}" font-weight="bold">${workload}</text>`,
        ...times.map((ms, i) => {
            const y = top + group * pitch + i * bar,
                width = Math.round((unit * ms) / times[0]);
            return (
                `<text x="${left - 6}" y="${y + 11}" text-anchor="end">${names[i]}</text>` +
                `<rect x="${left}" y="${y + 1}" width="${width}" height="${bar - 2}" fill="${COLOURS[i]}"/>` +
                `<text x="${left + width + 6}" y="${y + 11}">${ms.toFixed(1)} ms</text>`
            );
        }),
    ]);
    return [
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 ${top + groups.length * pitch}" width="720" font-family="sans-serif" font-size="11" fill="#1c2128">`,
        '<rect width="100%" height="100%" fill="#fff"/>',
        `<text x="12" y="24" font-size="15">Wall time, each group scaled to the ${names[0]}. Shorter is faster.</text>`,
        ...bars,
        '</svg>\n',
    ].join('\n');
}

module.exports = { chart };
