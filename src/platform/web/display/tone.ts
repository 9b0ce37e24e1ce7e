/** What a colour means. Screens pick a meaning, and the theme picks the colour. */
export const colorOfTone = {
  neutral: 'gray',
  accent: 'brand',
  info: 'blue',
  success: 'green',
  warning: 'yellow',
  danger: 'red',
} as const;

export type Tone = keyof typeof colorOfTone;
