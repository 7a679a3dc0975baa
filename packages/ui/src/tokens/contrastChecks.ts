import type { Brand } from '@houselights/contracts/site';
import { contrast } from '../theme/color';
import { colorsFor, DEFAULT_BRAND, MODES, type Colors, type Mode } from '../theme/tokens';

type Name = keyof Colors;

const TEXT = 4.5;
const EDGE = 3;
const SURFACES: Name[] = ['background', 'surface', 'raised'];

/** Each ink, what it may stand on, and the least ratio that WCAG 2.2 AA asks of it. */
const PAIRS: [Name, Name[], number][] = [
  ['text', SURFACES, TEXT],
  ['textMuted', SURFACES, TEXT],
  ['accent', [...SURFACES, 'accentSoft'], TEXT],
  ['danger', [...SURFACES, 'dangerSoft'], TEXT],
  ['warning', [...SURFACES, 'warningSoft'], TEXT],
  ['success', [...SURFACES, 'successSoft'], TEXT],
  ['info', [...SURFACES, 'infoSoft'], TEXT],
  ['onAccent', ['accent', 'accentHover'], TEXT],
  ['onDanger', ['danger'], TEXT],
  ['onWarning', ['warning'], TEXT],
  ['onLive', ['live'], TEXT],
  ['borderStrong', ['background', 'surface'], EDGE],
];

export interface ContrastCheck {
  mode: Mode;
  ink: Name;
  fill: Name;
  /** Rounded down to one decimal, so that a near miss never reads as a pass. */
  ratio: number;
  least: number;
  passes: boolean;
}

/** The contrast of every pair of colours that the components put together, in both modes. */
export function contrastChecks(brand: Brand = DEFAULT_BRAND): ContrastCheck[] {
  return MODES.flatMap((mode) => {
    const colors = colorsFor(mode, brand);
    return PAIRS.flatMap(([ink, fills, least]) =>
      fills.map((fill) => {
        const ratio = Math.floor(contrast(colors[ink], colors[fill]) * 10) / 10;
        return { mode, ink, fill, ratio, least, passes: ratio >= least };
      }),
    );
  });
}
