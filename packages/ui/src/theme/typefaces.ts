import type { Brand, BrandTypeface, BundledTypeface } from '@houselights/contracts/site';
import { SCRIPT_FAMILIES, type Script } from './scripts';

export type TypefaceRole = 'display' | 'body';

const SANS = 'system-ui, sans-serif';
/* eslint-disable words/no-bare-string -- The names of fonts. */
const SERIF = 'Georgia, serif';
const STANDARD = { display: 'Bricolage Grotesque', body: 'Inter' };
const BUNDLED_SERIFS: string[] = ['Playfair Display', 'Source Serif 4'] satisfies BundledTypeface[];
/* eslint-enable words/no-bare-string */

/** A brand's typefaces, with the standard ones where it names none. */
export function typefacesFor(brand: Brand | null): Record<TypefaceRole, BrandTypeface> {
  return {
    display: brand?.typefaces?.display ?? { family: STANDARD.display },
    body: brand?.typefaces?.body ?? { family: STANDARD.body },
  };
}

/** As a CSS string, which no value can end. */
export const quoted = (text: string): string => `"${text.replace(/["\\<\n\r\f]/g, '')}"`;

function stackOf({ family, file, fallback }: BrandTypeface, script?: Script): string {
  const isSerif = file ? fallback === 'serif' : BUNDLED_SERIFS.includes(family);
  return [
    quoted(file ? family : `${family} Variable`),
    // Inter has the scripts that Bricolage lacks.
    !file && family === STANDARD.display && quoted(`${STANDARD.body} Variable`),
    script && SCRIPT_FAMILIES[script],
    isSerif ? SERIF : SANS,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The `font-family` of each role. A script's font follows the brand's, which keeps Latin letters and digits. */
export function familiesFor(
  brand: Brand | null,
  script?: Script,
): Record<TypefaceRole | 'mono', string> {
  const { display, body } = typefacesFor(brand);
  return {
    display: stackOf(display, script),
    body: stackOf(body, script),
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
