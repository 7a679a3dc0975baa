import sharp from 'sharp';
import { chanceFrom, cycle } from './chance';
import { garment, type Garment } from './garments';
import { INKS } from './inks';
import { billing } from './lettering';
import { panorama } from './panorama';
import { horizon, mirrorBall, record, ribbons, tiles, waveforms } from './patterns';
import { portrait } from './portrait';
import { arches, beams, hills, skyline, spotlight, sunburst } from './stages';
import { svgDocument, type Sheet } from './svg';

/** Twelve families against eleven sets of inks: 132 numbers pass before a pairing repeats. */
const FAMILIES = [
  beams,
  horizon,
  record,
  sunburst,
  skyline,
  hills,
  arches,
  waveforms,
  spotlight,
  tiles,
  mirrorBall,
  ribbons,
];

const SIZES = {
  wide: [1280, 720],
  poster: [720, 1080],
  portrait: [720, 720],
  clothes: [720, 720],
  panorama: [2048, 1024],
} as const;

/** `seed` picks the composition and the inks; the same request always gives the same picture. */
export type Artwork = { seed: number } & (
  | { kind: 'wide' | 'poster'; title?: string; kicker?: string }
  | { kind: 'portrait' }
  | { kind: 'clothes'; garment: Garment; word: string }
  | { kind: 'panorama'; name: string }
);

function draw(sheet: Sheet, artwork: Artwork): string {
  switch (artwork.kind) {
    case 'portrait':
      return portrait(sheet, artwork.seed);
    case 'clothes':
      return garment(sheet, artwork.garment, artwork.word);
    case 'panorama':
      return panorama(sheet, artwork.name);
    default: {
      const scene = cycle(FAMILIES, artwork.seed);
      if (!artwork.title) return scene(sheet);
      // A poster's picture ends above its title.
      const h = artwork.kind === 'poster' ? sheet.h * 0.78 : sheet.h;
      const picture = `<svg width="${sheet.w}" height="${h}">${scene({ ...sheet, h })}</svg>`;
      return picture + billing(sheet, artwork.title, artwork.kicker);
    }
  }
}

/** The picture as a PNG file. */
export function renderArtwork(artwork: Artwork, widthPx: number): Promise<Buffer> {
  const [w, h] = SIZES[artwork.kind];
  const sheet = {
    w,
    h,
    inks: cycle(INKS, artwork.seed),
    chance: chanceFrom(`${artwork.kind} ${artwork.seed}`),
  };
  const svg = svgDocument(sheet, widthPx, draw(sheet, artwork));
  return sharp(Buffer.from(svg)).removeAlpha().png({ compressionLevel: 1 }).toBuffer();
}
