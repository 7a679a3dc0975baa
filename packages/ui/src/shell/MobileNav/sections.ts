import { Compass, Radio, Star, TvMinimalPlay } from 'lucide-react';

export const SECTIONS = [
  { href: '/discover', label: 'Explore', Icon: Compass },
  { href: '/channel', label: 'Channels', Icon: TvMinimalPlay },
  { href: '/stars', label: 'Stars', Icon: Star },
  { href: '/live', label: 'Live', Icon: Radio },
];

/** The `aria-current` of a link to a section, for the page at `path`. */
export function currentIf(path: string, href: string): 'page' | undefined {
  return path === href || path.startsWith(`${href}/`) ? 'page' : undefined;
}
