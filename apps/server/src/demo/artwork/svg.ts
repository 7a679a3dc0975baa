import type { Chance } from './chance';
import type { Inks } from './inks';

/** What a drawing is made on, and with. */
export interface Sheet {
  w: number;
  h: number;
  inks: Inks;
  chance: Chance;
}

export type Drawing = (sheet: Sheet) => string;

export const times = (count: number, draw: (index: number, share: number) => string): string =>
  Array.from({ length: Math.ceil(count) }, (_, index) =>
    draw(index, index / Math.max(1, Math.ceil(count) - 1)),
  ).join('');

export const rect = (
  x: number,
  y: number,
  w: number,
  h: number,
  fill: string,
  opacity = 1,
): string =>
  `<rect x="${x}" y="${y}" width="${w}" height="${h}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const oval = (
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
  opacity = 1,
): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const disc = (x: number, y: number, r: number, fill: string, opacity = 1): string =>
  oval(x, y, r, r, fill, opacity);

export const shape = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}" fill-opacity="${opacity}"/>`;

export const line = (d: string, stroke: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const ring = (
  x: number,
  y: number,
  r: number,
  stroke: string,
  width: number,
  opacity = 1,
): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-opacity="${opacity}"/>`;

export const placed = (x: number, y: number, scale: number, content: string, turnDeg = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${turnDeg}) scale(${scale})">${content}</g>`;

/** A sector that opens from a point; the angles are in radians, clockwise from the right. */
export const wedge = (x: number, y: number, r: number, from: number, to: number): string =>
  `M${x} ${y}L${x + r * Math.cos(from)} ${y + r * Math.sin(from)}L${x + r * Math.cos(to)} ${y + r * Math.sin(to)}Z`;

/** Paints for any shape: `halo` fades outwards, `fall` downwards, `rise` upwards. */
export const paint = (kind: 'halo' | 'fall' | 'rise', ink: keyof Inks): string =>
  `url(#${kind}-${ink})`;
export const DUSK = 'url(#dusk)';
export const SUN = 'url(#sun)';

function paints(inks: Inks): string {
  const stop = (offset: number, color: string, opacity = 1): string =>
    `<stop offset="${offset}" stop-color="${color}" stop-opacity="${opacity}"/>`;
  const down = (id: string, stops: string): string =>
    `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>`;
  const fades = (Object.entries(inks) as [string, string][]).map(
    ([name, color]) =>
      `<radialGradient id="halo-${name}">${stop(0, color)}${stop(0.35, color, 0.45)}${stop(0.7, color, 0.1)}${stop(1, color, 0)}</radialGradient>` +
      down(`fall-${name}`, stop(0, color) + stop(0.45, color, 0.35) + stop(1, color, 0)) +
      down(`rise-${name}`, stop(0, color, 0) + stop(1, color)),
  );
  return [
    ...fades,
    down(
      'dusk',
      stop(0, inks.night) + stop(0.4, inks.deep) + stop(0.8, inks.hot) + stop(1, inks.glow),
    ),
    down('sun', stop(0, inks.paper) + stop(0.4, inks.glow) + stop(1, inks.hot)),
  ].join('');
}

export const svgDocument = ({ w, h, inks }: Sheet, widthPx: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${widthPx}" height="${Math.round((widthPx * h) / w)}" viewBox="0 0 ${w} ${h}" preserveAspectRatio="xMidYMid slice"><defs>${paints(inks)}</defs>${rect(0, 0, w, h, inks.night)}${content}</svg>`;

/** Dots on a staggered grid; `weight` gives the share of its cell that each one fills. */
export function halftone(
  { w, h }: Pick<Sheet, 'w' | 'h'>,
  pitch: number,
  fill: string,
  weight: (x: number, y: number) => number,
): string {
  return times(h / (pitch * 0.87) + 1, (row) =>
    times(w / pitch + 1, (column) => {
      const [x, y] = [(column + (row % 2) / 2) * pitch, row * pitch * 0.87];
      const r = Math.min(1.2, weight(x, y)) * pitch * 0.5;
      return r > 0.7 ? disc(x, y, r, fill) : '';
    }),
  );
}
