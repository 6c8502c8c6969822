import type { DesignName } from './designs/index.js';
import { scenarios } from './load/scenarios.js';
import { type Entry, medianOf } from './report.js';
import { format } from './tools/verdict.js';

const NAMES: Record<DesignName, string> = {
  holdfast: 'Holdfast',
  lock: 'Lock design',
  counter: 'Counter design',
  emmett: 'Emmett',
};
const [WIDTH, LEFT, LONGEST_BAR, LINE] = [720, 130, 510, 20];

/** An SVG bar chart of the rates, for each scenario in which Holdfast had a rival under load. */
export function chart(entries: Entry[]): string {
  const rivalled = entries.filter(({ scenario }) => {
    const { designs, connections } = scenarios[scenario];
    return designs.length > 1 && connections > 1;
  });
  const fastest = Math.max(...rivalled.map((entry) => medianOf(entry, 'perSecond')));
  const shapes = [`<text x="16" y="28" font-size="16" font-weight="bold">Customers served a second</text>`];
  let y = 36;
  rivalled.forEach((entry, index) => {
    if (entry.scenario !== rivalled[index - 1]?.scenario)
      shapes.push(
        `<text x="16" y="${(y += 1.5 * LINE)}" font-weight="bold">${scenarios[entry.scenario].title}</text>`,
      );
    const rate = medianOf(entry, 'perSecond');
    const width = Math.ceil((LONGEST_BAR * rate) / fastest);
    const fill = entry.design === 'holdfast' ? '#0b7285' : '#adb5bd';
    shapes.push(
      `<text x="${LEFT - 8}" y="${(y += LINE)}" text-anchor="end">${NAMES[entry.design]}</text>`,
      `<rect x="${LEFT}" y="${y - 12}" width="${width}" height="15" fill="${fill}"/>`,
      `<text x="${LEFT + width + 6}" y="${y}">${format(rate, 0)}</text>`,
    );
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + LINE}" font-family="sans-serif" font-size="13" fill="#212529">
<rect width="100%" height="100%" fill="#fff"/>
${shapes.join('\n')}
</svg>
`;
}
