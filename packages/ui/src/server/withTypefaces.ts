import type { Brand } from '@houselights/contracts/site';
import { familiesFor, typefacesFor } from '../theme/typefaces';

const FACE = /@font-face\s*\{\s*font-family:\s*["']?([^;"']+ Variable)["']?;[^}]*\}/g;

const preload = (address: string, media?: string): string =>
  `<link rel="preload" as="font" type="font/woff2" crossorigin href="${encodeURI(address)}"${media ? ` media="${media}"` : ''}>`;

/** A bundled family's Latin file. A second, under a media rule, takes its place on those screens. */
function preloadsOf(family: string, html: string): string[] {
  const file = `/[\\w/]*${family.toLowerCase().replace(/\W/g, '-')}-latin-(?!ext)[\\w-]+\\.woff2`;
  const [usual] = new RegExp(file).exec(html) ?? [];
  const [, media, other] =
    new RegExp(`@media ?(\\([^{"]+\\))\\s*\\{\\s*@font-face[^}]*?(${file})`).exec(html) ?? [];
  if (!usual) return [];
  return other ? [preload(usual, `not all and ${media}`), preload(other, media)] : [preload(usual)];
}

/**
 * Fits a document that has `@houselights/ui/fonts` inline to a brand. It drops the rules of the families
 * that the brand does not use, and has the Latin files of those that it does come at once.
 */
export function withTypefaces(html: string, brand: Brand | null): string {
  const stacks = Object.values(familiesFor(brand)).join();
  const fitted = html.replace(FACE, (rule, family: string) =>
    stacks.includes(`"${family}"`) ? rule : '',
  );
  const links = Object.values(typefacesFor(brand)).flatMap(({ family, file, boldFile }) =>
    file
      ? [file, boldFile].flatMap((own) => (own?.startsWith('/') ? preload(own) : []))
      : preloadsOf(family, fitted),
  );
  return fitted.replace('</head>', () => `${[...new Set(links)].join('')}</head>`);
}
