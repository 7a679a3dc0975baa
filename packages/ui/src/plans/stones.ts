const facets = (at: string, light: string): string =>
  `conic-gradient(from 150deg at ${at}, transparent 0 18deg, ${light} 18deg 47deg, transparent 47deg 72deg, ${light} 72deg 84deg, transparent 84deg 112deg, ${light} 112deg 150deg, transparent 150deg)`;

const cut = (backgroundColor: string, glint: string, light: string, color: string) => ({
  color,
  backgroundColor,
  backgroundImage: `${facets('86% 18%', light)}, ${facets('108% 78%', light)}, radial-gradient(90% 120% at 100% 0, ${glint}, transparent)`,
});

/** A stone looks the same in every mode and brand, so these colours are not tokens. */
export const stones = {
  '&[data-stone="Month"]': cut('#0b0b0e', '#45454f', '#ffffff0b', '#f6f4f8'),
  '&[data-stone="Season"]': cut('#081a5e', '#2559e8', '#9cc2ff17', '#f3f7ff'),
  '&[data-stone="Year"]': cut('#cfe2ee', '#f6e6ff', '#ffffff61', '#111c2b'),
};
