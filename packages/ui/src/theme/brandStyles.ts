import type { Brand, BrandPlanArt } from '@houselights/contracts/site';
import { contrast, inkOn, mix } from './color';
import { SCHEME_ATTRIBUTE } from './scheme';
import { fontFaces, quoted } from './typefaces';
import { translucent, VARIABLE_PREFIX } from './vars';

/** The thinnest wash of `fill`, in percent, under which its ink reads on any picture. */
export function washFor(fill: string): number {
  const ink = inkOn(fill);
  let percent = 40;
  while (percent < 100 && contrast(ink, mix(ink, fill, percent / 100)) < 4.5) percent += 2;
  return percent;
}

function artOf({ color, picture }: BrandPlanArt): string {
  if (!picture) return 'none';
  const wash = translucent(color, washFor(color));
  return `linear-gradient(${wash}, ${wash}), url(${quoted(picture)})`;
}

/** The declarations that replace the plans' stones. A browser fetches a picture only where one is used. */
export function planVariables(brand: Brand | null): string[] {
  return Object.entries(brand?.plans ?? {}).flatMap(([period, art]) =>
    Object.entries(art ? { fill: art.color, ink: inkOn(art.color), art: artOf(art) } : {}).map(
      ([name, value]) => `--${VARIABLE_PREFIX}-plan-${period}-${name}: ${value};`,
    ),
  );
}

const ONE_LOGO_A_MODE =
  `[${SCHEME_ATTRIBUTE}="dark"] { --hl-only-dark: block; --hl-only-light: none; }` +
  `[${SCHEME_ATTRIBUTE}="light"] { --hl-only-dark: none; --hl-only-light: block; }`;

/** The part of a brand that an MUI theme has no place for, as a style sheet. */
export function brandStyles(brand: Brand | null): string {
  const root = [
    ...planVariables(brand),
    // Many serifs default to figures that dip below the line, which suit neither prices nor clocks.
    ...(brand?.typefaces ? ['font-feature-settings: "lnum";'] : []),
  ];
  return [
    ...fontFaces(brand),
    root.length > 0 ? `:root { ${root.join(' ')} }` : '',
    brand?.logo?.lightPicture ? ONE_LOGO_A_MODE : '',
  ].join('');
}
