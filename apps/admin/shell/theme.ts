import {
  createTheme,
  type CSSVariablesResolver,
  type MantineColorsTuple,
  type MantineThemeColors,
} from '@mantine/core';

export const theme = createTheme({
  primaryColor: 'sea',
  primaryShade: 8,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  // prettier-ignore
  colors: {
    sea: ['#ebf8f9', '#d7eff1', '#aadfe3', '#7bcdd5', '#55bec8', '#35adb9', '#1c97a4', '#10818d', '#0b6e78', '#085760'],
    dark: ['#dde3e7', '#c0c8ce', '#9aa5ad', '#6b7780', '#364049', '#2b343c', '#20282f', '#181f25', '#11171c', '#0b1014'],
  },
  fontFamily: 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif',
  headings: {
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.55rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.9rem' } },
  },
  components: {
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 600, fz: 12, miw: 'max-content' },
    },
    Paper: { defaultProps: { radius: 'md' } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] } },
  },
});

const tints = (colors: MantineThemeColors, suffix: string, tint: (shades: MantineColorsTuple) => string) =>
  Object.fromEntries(
    Object.entries(colors).map(([name, shades]) => [`--mantine-color-${name}-${suffix}`, tint(shades)]),
  );

/** Mantine's greys and tinted labels fall short of a 4.5 to 1 contrast. */
export const cssVariables: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    '--canvas': '#f5f7f8',
    '--line': colors.gray[2],
    '--mantine-color-dimmed': '#5b6670',
    '--mantine-color-placeholder': '#69737d',
    '--mantine-color-error': colors.red[9],
    ...tints(colors, 'light-color', (shades) => `color-mix(in srgb, ${shades[9]} 65%, black)`),
  },
  dark: {
    '--canvas': colors.dark[8],
    '--line': colors.dark[5],
    '--mantine-color-placeholder': colors.dark[2],
    '--mantine-color-error': colors.red[4],
    ...tints(colors, 'light', (shades) => `color-mix(in srgb, ${shades[6]} 22%, ${colors.dark[7]})`),
    ...tints(colors, 'light-hover', (shades) => `color-mix(in srgb, ${shades[6]} 30%, ${colors.dark[7]})`),
    ...tints(colors, 'light-color', (shades) => shades[2]),
  },
});
