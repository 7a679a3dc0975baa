import { BREAKPOINTS } from '@houselights/contracts/constants';

const SCROLLBAR_REM = 2;

/**
 * Matches inside a full-width container where enlarged text leaves less room than a breakpoint
 * promises. A media query cannot, as it ignores the page's font size.
 */
export const crampedAt = (breakpoint: keyof typeof BREAKPOINTS): string =>
  `@container (max-width: ${BREAKPOINTS[breakpoint] / 16 - SCROLLBAR_REM}rem)`;
