import { t } from '@houselights/contracts/i18n';
import { Compass, Radio, Star, TvMinimalPlay, type LucideIcon } from 'lucide-react';

export const sections = (): { href: string; label: string; Icon: LucideIcon }[] => [
  { href: '/discover', label: t('Explore'), Icon: Compass },
  { href: '/channel', label: t('Channels'), Icon: TvMinimalPlay },
  { href: '/stars', label: t('Stars'), Icon: Star },
  { href: '/live', label: t('Live', { context: 'section' }), Icon: Radio },
];

/** The `aria-current` of a link to a section, for the page at `path`. */
export function currentIf(path: string, href: string): 'page' | undefined {
  return path === href || path.startsWith(`${href}/`) ? 'page' : undefined;
}
