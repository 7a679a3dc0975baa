export { AFTER_PAINT_SCRIPT, afterPaint, announceAwake } from './afterPaint';
export { GUTTER } from './baseStyles';
export { inkOn } from './color';
export { createHouselightsTheme } from './createHouselightsTheme';
export { DisplayProvider, useDisplay, useHydrated, type Display } from './DisplayProvider';
export { firstInterest } from './firstInterest';
export {
  HouselightsProvider,
  useSite,
  type LinkComponent,
  type LinkComponentProps,
} from './HouselightsProvider';
export { THEME_SCRIPT } from './scheme';
export {
  colorsFor,
  DEFAULT_BRAND,
  down,
  FLOATING_SHADOW,
  fonts,
  sizes,
  transition,
  type,
  up,
  type Colors,
  type Mode,
} from './tokens';
export { clampLines, focusRing, translucent, vars } from './vars';
export { VisitContext, type Visit } from './visit';
export { rich } from './rich';
