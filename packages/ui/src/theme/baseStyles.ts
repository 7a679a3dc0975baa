import { css } from '@emotion/react';
import { sizes, type, up } from './tokens';
import { focusRing, vars } from './vars';

/** The distance from the window's edge to a page's content, as a CSS value. */
export const GUTTER = 'var(--hl-gutter)';

/** Icons that point along the line of text. Play, rewind and clocks point along time, and stay. */
const POINTING_ICONS = [
  ...['arrow', 'chevron', 'corner', 'undo', 'redo', 'send', 'reply'].map(
    (family) => `[class*="lucide-${family}"]`,
  ),
  '.lucide-log-in',
  '.lucide-log-out',
  '.lucide-external-link',
].join();

export const baseStyles = css({
  '*, *::before, *::after': { boxSizing: 'border-box' },
  html: {
    '--hl-gutter': '16px',
    [up.md]: { '--hl-gutter': '32px' },
    [up.xl]: { '--hl-gutter': `max(48px, (100vw - ${sizes.page}px) / 2)` },
    // The head script paints an inline background, which knows neither the brand nor a later switch.
    backgroundColor: `${vars.color.background} !important`,
    WebkitTextSizeAdjust: '100%',
    WebkitFontSmoothing: 'antialiased',
    WebkitTapHighlightColor: 'transparent',
    // Keeps a focused element clear of the sticky header and the bottom navigation.
    scrollPaddingBlock: sizes.header + 16,
    scrollbarColor: `${vars.color.borderStrong} transparent`,
    accentColor: vars.color.accent,
  },
  body: { ...type.body, margin: 0, color: vars.color.text },
  '[data-scheme]': { color: vars.color.text },
  'h1, h2, h3, h4, p, figure, dl, dd': { margin: 0 },
  'button, input, select, textarea': { font: 'inherit', letterSpacing: 'inherit' },
  // An address or a Latin name keeps its direction, but stands under its label.
  ':where(:dir(rtl) > input:dir(ltr))': { textAlign: 'end' },
  '.lucide': { flexShrink: 0 },
  [`:is(${POINTING_ICONS}):dir(rtl)`]: { scale: '-1 1' },
  ':focus-visible': focusRing,
  '[tabindex="-1"]:is(main, div, h1, h2):not([role]):focus-visible': { outline: 'none' },
  '::selection': { backgroundColor: vars.color.accent, color: vars.color.onAccent },
  '@media (prefers-reduced-motion: reduce)': {
    '*, *::before, *::after': {
      animationDuration: '0.01ms !important',
      animationIterationCount: '1 !important',
      transitionDuration: '0s !important',
      scrollBehavior: 'auto !important' as 'auto',
    },
  },
});
