import type { Site } from '@houselights/contracts/site';

export function iconColors({ brand }: Site): { accent: string; background: string } {
  return brand?.dark ?? { accent: '#ffb02e', background: '#0f0c0a' };
}

/** The lamp and its pool of light, inside the margin that a masked home-screen icon needs. */
export function iconSvg(site: Site, size: number): string {
  const { accent, background } = iconColors(site);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="-7 -7 42 42" fill="${accent}">` +
    `<rect x="-7" y="-7" width="42" height="42" rx="9" fill="${background}"/>` +
    `<path d="M11 9.5h6L26 23H2z" opacity=".38"/><circle cx="14" cy="6" r="4.6"/><ellipse cx="14" cy="23" rx="12" ry="3.6"/></svg>`
  );
}
