import { type CSSVariablesResolver, createTheme, type MantineColorsTuple } from '@mantine/core';

// In every scale, white text passes WCAG AA on shade 6 and darker, and shade 4 passes on the dark surfaces.
// biome-ignore format: a scale reads best on one line
const colors = {
  brand: ['#eef8f8', '#dff1f2', '#c2e4e7', '#95d2d8', '#66c0c9', '#339faa', '#127c88', '#0b6874', '#0b5660', '#0c444d'],
  gray: ['#f6f8f8', '#eef1f2', '#e2e7e8', '#d2d9db', '#b4bec1', '#849095', '#5f6c71', '#4d5a5f', '#354145', '#222d31'],
  dark: ['#e3e9ea', '#c3cdcf', '#9eabaf', '#73838a', '#37454a', '#2a373b', '#202b2f', '#182225', '#11191c', '#0b1113'],
  green: ['#f0f9f1', '#e0f3e3', '#c3e7ca', '#9ad6a6', '#6fc683', '#3fa35a', '#26803f', '#1d6d35', '#1a592d', '#174a27'],
  yellow: ['#fffaeb', '#fdf0cf', '#fae1a0', '#f5cd6b', '#edb740', '#c98a0c', '#9a6500', '#855600', '#704700', '#5e3b00'],
  orange: ['#fff5ed', '#feeada', '#fcd3b4', '#f9b683', '#f59a58', '#db701f', '#b5520b', '#9c450a', '#81390d', '#6b300e'],
  red: ['#fef3f2', '#fde6e4', '#fbcdc9', '#f7aca5', '#f58f86', '#e2574b', '#c53a30', '#ae2c24', '#91261f', '#78231e'],
  blue: ['#f1f6fe', '#e3edfc', '#c9dcf9', '#a5c4f4', '#84b0f2', '#4f86df', '#3569c4', '#2a58ab', '#25498b', '#223e72'],
} satisfies Record<string, MantineColorsTuple>;

const fontFamily = '"Inter Variable", system-ui, sans-serif';

/** A list of options scrolls itself: a region inside it would be one that the keyboard cannot reach. */
const options = { maxHeight: 'min(18.25rem, 40dvh)', overflowY: 'auto' };

// Components are named as text: importing one to extend it would put it in the first bundle.
export const theme = createTheme({
  colors,
  primaryColor: 'brand',
  primaryShade: { light: 7, dark: 6 },
  black: '#182326',
  fontFamily,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  radius: { xs: '0.25rem', sm: '0.375rem', md: '0.5rem', lg: '0.875rem', xl: '1.25rem' },
  shadows: {
    xs: '0 1px 2px rgb(16 36 40 / 0.05)',
    sm: '0 1px 2px rgb(16 36 40 / 0.05), 0 2px 8px rgb(16 36 40 / 0.05)',
    md: '0 2px 4px rgb(16 36 40 / 0.05), 0 10px 28px rgb(16 36 40 / 0.12)',
    lg: '0 4px 8px rgb(16 36 40 / 0.06), 0 18px 44px rgb(16 36 40 / 0.16)',
    xl: '0 6px 12px rgb(16 36 40 / 0.08), 0 28px 68px rgb(16 36 40 / 0.22)',
  },
  headings: {
    fontFamily,
    fontWeight: '620',
    textWrap: 'balance',
    sizes: {
      h1: { fontSize: 'clamp(1.4375rem, 1.25rem + 0.8vw, 1.6875rem)', lineHeight: '1.22' },
      h2: { fontSize: '1.0625rem', lineHeight: '1.35' },
      h3: { fontSize: '0.9375rem', lineHeight: '1.4' },
      h4: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  components: {
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray', size: 'lg' } },
    Badge: { defaultProps: { variant: 'light' } },
    Card: { defaultProps: { withBorder: true, radius: 'lg', padding: 'lg' } },
    Checkbox: { defaultProps: { radius: 'xs' } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ['label', 'input', 'error', 'description'] } },
    // The placeholder that Mantine adds to take the first focus is not a valid child of a menu.
    Menu: { defaultProps: { shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false } },
    MultiSelect: { defaultProps: { withScrollArea: false }, styles: { options } },
    Paper: { defaultProps: { radius: 'lg' } },
    Popover: { defaultProps: { shadow: 'md' } },
    Select: { defaultProps: { checkIconPosition: 'right', withScrollArea: false }, styles: { options } },
    Switch: { defaultProps: { withThumbIndicator: false } },
    Tooltip: { defaultProps: { openDelay: 300, events: { hover: true, focus: true, touch: false } } },
  },
});

/** Mantine tints the dark theme by darkening a colour, which turns it to mud. These let the surface show through. */
export const darkTints: CSSVariablesResolver = () => ({
  variables: {},
  light: {},
  dark: Object.fromEntries(
    Object.entries(colors).flatMap(([name, shades]) => [
      [`--mantine-color-${name}-light`, `${shades[5]}2b`],
      [`--mantine-color-${name}-light-hover`, `${shades[5]}40`],
      [`--mantine-color-${name}-light-color`, shades[name === 'dark' ? 0 : 3]],
    ]),
  ),
});
