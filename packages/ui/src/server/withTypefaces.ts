import type { Brand } from '@houselights/contracts/site';
import { familiesFor, typefacesFor } from '../theme/typefaces';

const FACE = /@font-face\s*\{\s*font-family:\s*["']?([^;"']+ Variable)["']?;[^}]*\}/g;

const preload = (address: string): string =>
  `<link rel="preload" as="font" type="font/woff2" crossorigin href="${encodeURI(address)}">`;

/**
 * Fits a document that has `@houselights/ui/fonts` inline to a brand. It drops the rules of the families
 * that the brand does not use, and has the Latin files of those that it does come at once.
 */
export function withTypefaces(html: string, brand: Brand | null): string {
  const stacks = Object.values(familiesFor(brand)).join();
  const fitted = html.replace(FACE, (rule, family: string) =>
    stacks.includes(`"${family}"`) ? rule : '',
  );
  const files = Object.values(typefacesFor(brand)).flatMap(({ family, file, boldFile }) => {
    if (file) return [file, boldFile];
    const name = family.toLowerCase().replace(/\W/g, '-');
    return new RegExp(`/[\\w/]*${name}-latin-(?!ext)[\\w-]+\\.woff2`).exec(fitted)?.[0];
  });
  const links = [...new Set(files)].map((file) => (file?.startsWith('/') ? preload(file) : ''));
  return fitted.replace('</head>', () => `${links.join('')}</head>`);
}
