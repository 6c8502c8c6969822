import { coloursFor, contrast, rgbOf } from './colours.js';

const SURFACES = { light: ['#ffffff', '#f7f7f8', '#f1f1f3'], dark: ['#191a1d', '#0f1012', '#242529'] };
const STEPS = ['00', '22', '55', '77', '99', 'cc', 'ff'];
const COLOURS = STEPS.flatMap((r) => STEPS.flatMap((g) => STEPS.map((b) => `#${r}${g}${b}`)));

const between = (first, second) => contrast(rgbOf(first), rgbOf(second));

test("contrast is WCAG's", () => {
  expect(between('#000000', '#ffffff')).toBeCloseTo(21);
  expect(between('#767676', '#ffffff')).toBeCloseTo(4.54);
});

test.each(['light', 'dark'])("whatever a business's colour, text can be read in the %s theme", (theme) => {
  const unreadable = COLOURS.filter((colour) => {
    const {
      [`--accent-${theme}`]: accent,
      [`--fill-${theme}`]: fill,
      [`--on-fill-${theme}`]: onFill,
    } = coloursFor(colour);
    return between(fill, onFill) < 4.5 || SURFACES[theme].some((surface) => between(accent, surface) < 4.5);
  });
  expect(unreadable).toEqual([]);
});

test('a colour that can be read is left as it is, and yellow gets black text', () => {
  expect(coloursFor('#1d3fa8')).toMatchObject({ '--accent-light': '#1d3fa8', '--fill-light': '#1d3fa8' });
  expect(coloursFor('#ffd400')).toMatchObject({ '--fill-light': '#ffd400', '--on-fill-light': '#000000' });
});
