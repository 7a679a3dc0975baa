import { t } from '@houselights/contracts/i18n';
import type { Brand, BrandTypeface, BundledTypeface } from '@houselights/contracts/site';

export type TypefaceRole = 'display' | 'body';

const SANS = 'system-ui, sans-serif';
const SERIF = 'Georgia, serif';

/** What follows each bundled family in its stack. Inter has the scripts that Bricolage lacks. */
const FALLBACKS: Record<BundledTypeface, string> = {
  'Bricolage Grotesque': `"Inter Variable", ${SANS}`,
  Inter: SANS,
  'Nunito Sans': SANS,
  'Playfair Display': SERIF,
  'Source Serif 4': SERIF,
};

/** A brand's typefaces, with the standard ones where it names none. */
export function typefacesFor(brand: Brand | null): Record<TypefaceRole, BrandTypeface> {
  return {
    display: brand?.typefaces?.display ?? { family: t('Bricolage Grotesque') },
    body: brand?.typefaces?.body ?? { family: t('Inter') },
  };
}

/** As a CSS string, which no value can end. */
export const quoted = (text: string): string => `"${text.replace(/["\\<\n\r\f]/g, '')}"`;

function stackOf({ family, file, fallback }: BrandTypeface): string {
  return file
    ? `${quoted(family)}, ${fallback === 'serif' ? SERIF : SANS}`
    : `${quoted(`${family} Variable`)}, ${FALLBACKS[family as BundledTypeface] ?? SANS}`;
}

/** The `font-family` of each role. */
export function familiesFor(brand: Brand | null): Record<TypefaceRole | 'mono', string> {
  const { display, body } = typefacesFor(brand);
  return {
    display: stackOf(display),
    body: stackOf(body),
    mono: 'ui-monospace, "SF Mono", Menlo, Consolas, monospace',
  };
}

/** The `@font-face` rules of the operator's own fonts. */
export function fontFaces(brand: Brand | null): string[] {
  const rules = Object.values(typefacesFor(brand)).flatMap(({ family, file, boldFile }) => {
    const face = (address: string, weights: string): string =>
      `@font-face { font-family: ${quoted(family)}; font-weight: ${weights}; font-display: swap; src: url(${quoted(address)}) format("woff2"); }`;
    if (!file) return [];
    return boldFile ? [face(file, '100 549'), face(boldFile, '550 900')] : [face(file, '100 900')];
  });
  return [...new Set(rules)];
}
