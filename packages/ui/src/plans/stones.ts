/* eslint-disable words/no-bare-string -- Periods are ids. */
import type { PlanPeriod } from '@houselights/contracts/plans';

const facets = (at: string, light: string): string =>
  `conic-gradient(from 150deg at ${at}, transparent 0 18deg, ${light} 18deg 47deg, transparent 47deg 72deg, ${light} 72deg 84deg, transparent 84deg 112deg, ${light} 112deg 150deg, transparent 150deg)`;

export const STONE_FILLS = { Month: '#0b0b0e', Season: '#081a5e', Year: '#cfe2ee' };

const cut = (period: PlanPeriod, glint: string, light: string, ink: string) => ({
  '--hl-stone-ink': `var(--hl-plan-${period}-ink, ${ink})`,
  '--hl-stone-fill': `var(--hl-plan-${period}-fill, ${STONE_FILLS[period]})`,
  '--hl-stone-art': `var(--hl-plan-${period}-art, ${facets('86% 18%', light)}, ${facets('108% 78%', light)}, radial-gradient(90% 120% at 100% 0, ${glint}, transparent))`,
});

/** A stone looks the same in both modes. A brand's `plans` replace it, through these variables. */
export const stones = {
  // Not in the rules below, which Emotion writes last: they would beat a theme's overrides.
  color: 'var(--hl-stone-ink)',
  backgroundColor: 'var(--hl-stone-fill)',
  backgroundImage: 'var(--hl-stone-art)',
  backgroundPosition: 'right center',
  backgroundSize: 'cover',
  '&:where([data-stone="Month"])': cut('Month', '#45454f', '#ffffff0b', '#f6f4f8'),
  '&:where([data-stone="Season"])': cut('Season', '#2559e8', '#9cc2ff17', '#f3f7ff'),
  '&:where([data-stone="Year"])': cut('Year', '#f6e6ff', '#ffffff61', '#111c2b'),
};
