import { BREAKPOINTS } from '@houselights/contracts/constants';
import type { Brand } from '@houselights/contracts/site';
import { inkOn, mix } from './color';
import { familiesFor } from './typefaces';

export const MODES = ['dark', 'light'] as const;
export type Mode = (typeof MODES)[number];

/** The least that a brand holds. */
export const DEFAULT_BRAND: Brand = {
  version: 1,
  dark: { accent: '#ffb547', background: '#0f0c0a', surface: '#1a1613', raised: '#28221d' },
  light: { accent: '#9c4a00', background: '#faf5ec', surface: '#fffdf9', raised: '#f0e8da' },
  radii: { small: 8, medium: 12, large: 20 },
};

/** What a brand that names no text or status colours gets. */
const INKS = {
  dark: {
    text: '#f8f1e7',
    danger: '#ff8577',
    warning: '#ece25c',
    success: '#66d6a0',
    info: '#92bcff',
  },
  light: {
    text: '#1f1711',
    danger: '#b3231a',
    warning: '#6b6000',
    success: '#14663f',
    info: '#1f54ad',
  },
};

export interface Colors {
  /** The page. */
  background: string;
  /** Cards, panels, dialogs and fields. */
  surface: string;
  /** What stands on a surface: quiet buttons, hovered rows, skeletons. */
  raised: string;
  text: string;
  textMuted: string;
  /** Hairlines that only decorate. */
  border: string;
  /** The edge of a control, which needs 3:1. */
  borderStrong: string;
  accent: string;
  accentHover: string;
  accentSoft: string;
  onAccent: string;
  danger: string;
  dangerSoft: string;
  onDanger: string;
  /** Something needs attention, but nothing has been lost yet. */
  warning: string;
  warningSoft: string;
  onWarning: string;
  success: string;
  successSoft: string;
  info: string;
  infoSoft: string;
  /** The fill of the on-air lamp. */
  live: string;
  onLive: string;
  /** Dims the page behind a dialog, or artwork behind a label. */
  scrim: string;
}

/** Every colour of one mode. */
export function colorsFor(mode: Mode, brand: Brand = DEFAULT_BRAND): Colors {
  const { accent, background, surface, raised, live = '#d7261b' } = brand[mode];
  const ink = (name: keyof typeof INKS.dark, of = mode): string =>
    brand[of][name] ?? INKS[of][name];
  const [text, danger, warning, success, info] = [
    ink('text'),
    ink('danger'),
    ink('warning'),
    ink('success'),
    ink('info'),
  ];
  const soft = (tint: string): string => mix(surface, tint, 0.11);
  return {
    background,
    surface,
    raised,
    text,
    textMuted: mix(raised, text, 0.7),
    border: mix(surface, text, 0.13),
    borderStrong: mix(surface, text, 0.5),
    accent,
    accentHover: mix(accent, text, 0.25),
    accentSoft: soft(accent),
    onAccent: inkOn(accent),
    danger,
    dangerSoft: soft(danger),
    onDanger: inkOn(danger),
    warning,
    // A yellow that is dark enough to read on paper thins to grey, so the wash takes the bright one.
    warningSoft: mix(surface, ink('warning', 'dark'), mode === 'dark' ? 0.11 : 0.28),
    onWarning: inkOn(warning),
    success,
    successSoft: soft(success),
    info,
    infoSoft: soft(info),
    live,
    onLive: inkOn(live),
    scrim: `${mix(brand.dark.background, '#000000', 0.4)}c7`,
  };
}

const STANDARD = familiesFor(DEFAULT_BRAND);

/** Each follows the brand, through a variable that the theme sets. */
export const fonts = {
  display: `var(--hl-family-display, ${STANDARD.display})`,
  body: `var(--hl-family-body, ${STANDARD.body})`,
  mono: STANDARD.mono,
};

const rem = (px: number): string => `${px / 16}rem`;

/** Grows from `least` px on a 360 px phone to `most` px at 1280 px. */
function fluid(least: number, most: number): string {
  if (least === most) return rem(least);
  const slope = (most - least) / (1280 - 360);
  const start = rem(Math.round(least - slope * 360));
  return `clamp(${rem(least)}, ${start} + ${(slope * 100).toFixed(2)}vw, ${rem(most)})`;
}

/** Sizes are in px on a phone and on a desktop; tracking is in em. */
export const typeScale = {
  display: { font: 'display', px: [38, 76], weight: 750, leading: 1, tracking: -0.025 },
  title: { font: 'display', px: [30, 44], weight: 700, leading: 1.08, tracking: -0.02 },
  heading: { font: 'display', px: [22, 26], weight: 700, leading: 1.2, tracking: -0.012 },
  subheading: { font: 'display', px: [18, 18], weight: 650, leading: 1.3, tracking: -0.005 },
  lead: { font: 'body', px: [16, 18], weight: 400, leading: 1.55, tracking: -0.008 },
  body: { font: 'body', px: [16, 16], weight: 400, leading: 1.5, tracking: -0.008 },
  small: { font: 'body', px: [14, 14], weight: 400, leading: 1.43, tracking: -0.003 },
  caption: { font: 'body', px: [12, 12], weight: 500, leading: 1.34, tracking: 0 },
  overline: { font: 'body', px: [12, 12], weight: 650, leading: 1.34, tracking: 0.09 },
} as const;
export type TypeStyle = keyof typeof typeScale;

type TypeRules = {
  fontFamily: string;
  fontSize: string;
  fontWeight: number;
  lineHeight: number;
  letterSpacing: string;
  textTransform?: 'uppercase';
};

/** The type scale as style objects, to spread into a styled element. */
export const type = Object.fromEntries(
  Object.entries(typeScale).map(([name, { font, px, weight, leading, tracking }]) => [
    name,
    {
      fontFamily: fonts[font],
      fontSize: fluid(px[0], px[1]),
      fontWeight: weight,
      lineHeight: leading,
      letterSpacing: `${tracking}em`,
      ...(name === 'overline' && { textTransform: 'uppercase' }),
    },
  ]),
) as Record<TypeStyle, TypeRules>;

export const GRID_PX = 4;
/** The multiples of the grid that layouts use. */
export const SPACE_STEPS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20] as const;

/** In pixels. */
export const sizes = { target: 44, header: 64, mobileNav: 60, page: 1520, prose: 720, form: 440 };

export const durationsMs = { fast: 120, base: 200, slow: 400 };
export const EASING = [0.2, 0, 0, 1] as const;

/** A `transition` value for the given properties. */
export function transition(...properties: string[]): string {
  return properties
    .map((property) => `${property} ${durationsMs.base}ms cubic-bezier(${EASING.join(',')})`)
    .join(',');
}

/** Only for what floats above the page; surfaces are lifted by tone. */
export const FLOATING_SHADOW = '0 24px 64px -16px rgb(16 8 0 / 0.45)';

type Breakpoint = keyof typeof BREAKPOINTS;

const queries = (query: (px: number) => string): Record<Breakpoint, string> =>
  Object.fromEntries(
    Object.entries(BREAKPOINTS).map(([name, px]) => [name, `@media (${query(px)})`]),
  ) as Record<Breakpoint, string>;

/** Media queries for a breakpoint and wider, as keys of a style object. */
export const up = queries((px) => `min-width:${px}px`);
/** Media queries for anything narrower than a breakpoint. */
export const down = queries((px) => `max-width:${px - 0.05}px`);
