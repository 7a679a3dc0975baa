import type { ThemeVars } from 'storybook/internal/theming';
import { create } from 'storybook/internal/theming/create';
import { colorsFor, type Mode } from '../packages/ui/src/theme/tokens';

/** Storybook's own surfaces, in the product's colours. */
export function docsTheme(mode: Mode): ThemeVars {
  const color = colorsFor(mode);
  return create({
    base: mode,
    fontBase: "'Inter Variable', system-ui, sans-serif",
    colorPrimary: color.accent,
    // Storybook writes white on this one, so it is the deeper amber in both modes.
    colorSecondary: '#b85c00',
    appBg: color.surface,
    appContentBg: color.background,
    appPreviewBg: color.background,
    appBorderColor: color.border,
    barBg: color.surface,
    barTextColor: color.textMuted,
    barSelectedColor: color.accent,
    textColor: color.text,
    textMutedColor: color.textMuted,
    inputBg: color.surface,
    inputBorder: color.borderStrong,
    inputTextColor: color.text,
  });
}
