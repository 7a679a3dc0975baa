import { colorsFor, DEFAULT_BRAND } from './tokens';

export const VARIABLE_PREFIX = 'hl';

const references = <T extends object>(group: string, tokens: T): Record<keyof T, string> =>
  Object.fromEntries(
    Object.keys(tokens).map((name) => [name, `var(--${VARIABLE_PREFIX}-${group}-${name})`]),
  ) as Record<keyof T, string>;

/**
 * The same variables as `theme.vars.color` and `theme.vars.radius`. Being constants, they let a
 * style be serialised once when its module loads instead of at every render.
 */
export const vars = {
  color: references('color', colorsFor('dark')),
  radius: references('radius', DEFAULT_BRAND.radii),
};

/** A colour variable at an opacity from 0 to 100. */
export function translucent(color: string, percent: number): string {
  return `color-mix(in srgb, ${color} ${percent}%, transparent)`;
}

export const focusRing = { outline: `2px solid ${vars.color.accent}`, outlineOffset: 2 };

/** Cuts text off with an ellipsis after a number of lines. */
export function clampLines(lines: number): Record<string, string | number> {
  return {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
    overflowWrap: 'anywhere',
  };
}
