/** A business may choose any colour, even yellow or black. These are the nearest that can be read in each theme. */

type Rgb = number[];

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** What text in the business's colour may stand on, at its least favourable: `--sunken` in base.css. */
const THEMES = {
  light: { background: [241, 241, 243], away: BLACK },
  dark: { background: [36, 37, 41], away: WHITE },
};

export const rgbOf = (hex: string) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (rgb: Rgb) => `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

/** As WCAG 2 defines it. */
function luminance(rgb: Rgb) {
  const [red, green, blue] = rgb.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

export function contrast(first: Rgb, second: Rgb) {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a / b, b / a);
}

/** Mixes in as little of `away` as it takes to reach a contrast. */
function moved(colour: Rgb, away: Rgb, background: Rgb, least: number) {
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = colour.map((part, at) => Math.round(part + (away[at]! - part) * share));
    if (contrast(mixed, background) >= least) return mixed;
  }
  return away;
}

/** Custom properties for the stylesheet: a fill for buttons, the text on that fill, and an accent for text and outlines. */
export function coloursFor(hex: string) {
  const colour = rgbOf(hex);
  const properties: Record<string, string> = {};
  for (const [theme, { background, away }] of Object.entries(THEMES)) {
    // 4.5 is required. The rest allows for a background that is tinted.
    const accent = moved(colour, away, background, 5.2);
    const fill = contrast(colour, background) >= (theme === 'dark' ? 2.5 : 1.2) ? colour : accent;
    properties[`--accent-${theme}`] = hexOf(accent);
    properties[`--fill-${theme}`] = hexOf(fill);
    properties[`--on-fill-${theme}`] = hexOf(contrast(fill, WHITE) >= 4.5 ? WHITE : BLACK);
  }
  return properties;
}
