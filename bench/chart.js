// Draws the time ratio against the size of a case, as an SVG line chart with a logarithmic x axis.
'use strict';

const COLOURS = ['#2563c9', '#0f8a5f', '#c77700', '#a23bb5'];
const DASH_PATTERNS = ['none', '7 3', 'none', '2 3'];
const TEXT_COLOUR = '#1c2128';
const GRID_COLOUR = '#dde0e4';
const TITLE =
    "Time of enigmatic / time of the expert's solution, on one thread. Below 1 is faster.";

/** The plot area, in pixels. */
const PLOT = { left: 50, bottom: 290, width: 630, height: 230 };
const LEGEND_ENTRY_WIDTH = 140;

/**
 * @param {string[]} names  the name of each line
 * @param {{size: number, ratios: number[]}[]} points  in ascending order of size, starting from 1
 * @returns {string}
 */
function drawChart(names, points) {
    const maxRatio = Math.max(1.1, ...points.flatMap(({ ratios }) => ratios));
    const maxSize = points[points.length - 1].size;
    /** @param {number} size */
    const x = (size) => Math.round(PLOT.left + (PLOT.width * Math.log(size)) / Math.log(maxSize));
    /** @param {number} ratio */
    const y = (ratio) => Math.round(PLOT.bottom - (PLOT.height * ratio) / maxRatio);

    const elements = [];
    for (let ratio = 0; ratio <= maxRatio; ratio += 0.25) {
        const colour = ratio === 1 ? TEXT_COLOUR : GRID_COLOUR;
        elements.push(
            `<path d="M${PLOT.left} ${y(ratio)}h${PLOT.width}" stroke="${colour}"/>`,
            `<text x="${PLOT.left - 6}" y="${y(ratio) + 4}" text-anchor="end">${ratio.toFixed(2)}</text>`,
        );
    }
    for (let size = 1; size <= maxSize; size *= 10) {
        const label = size.toLocaleString('en');
        elements.push(`<text x="${x(size)}" y="307" text-anchor="middle">${label}</text>`);
    }
    names.forEach((name, i) => {
        const line = points.map(({ size, ratios }) => `${x(size)} ${y(ratios[i])}`).join(' ');
        const legendX = PLOT.left + LEGEND_ENTRY_WIDTH * i;
        const style = `stroke="${COLOURS[i]}" stroke-width="2" stroke-dasharray="${DASH_PATTERNS[i]}"`;
        elements.push(
            `<path d="M${line}M${legendX} 42h28" fill="none" ${style}/>`,
            `<text x="${legendX + 34}" y="46">${name}</text>`,
        );
    });
    return [
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 335" width="720" font-family="sans-serif" font-size="12" fill="${TEXT_COLOUR}">`,
        '<rect width="100%" height="100%" fill="#fff"/>',
        `<text x="12" y="22" font-size="15">${TITLE}</text>`,
        '<text x="365" y="326" text-anchor="middle">values per case</text>',
        ...elements,
        '</svg>\n',
    ].join('\n');
}

module.exports = { drawChart };
