/* eslint-disable words/no-bare-string -- The capitalised words are CSS system colours. */
import { vars } from '../vars';

export const FORCED_COLORS = '@media (forced-colors: active)';

/** What is chosen, in the system's colours. Use it under `FORCED_COLORS`. */
export const highlighted = {
  forcedColorAdjust: 'none',
  backgroundColor: 'Highlight',
  borderColor: 'Highlight',
  color: 'HighlightText',
  outlineColor: 'CanvasText',
} as const;

/**
 * Matches a variant on a `data-` attribute, for a choice that MUI's component has no prop for.
 * A selector would do that too, but an app's override could not beat it.
 */
export const data = (name: string, value: string | boolean): object => ({
  [`data-${name}`]: value,
});

const { color } = vars;

/** The ink and the wash that stand for each of MUI's colours. */
export const TONES = [
  { name: 'primary', ink: color.accent, wash: color.accentSoft },
  { name: 'success', ink: color.success, wash: color.successSoft },
  { name: 'info', ink: color.info, wash: color.infoSoft },
  { name: 'warning', ink: color.warning, wash: color.warningSoft },
  { name: 'error', ink: color.danger, wash: color.dangerSoft },
] as const;
