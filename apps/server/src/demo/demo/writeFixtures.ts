/** Writes the pictures and the clip that Storybook's stories show, into the folder that is named. */
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { renderArtwork, type Artwork } from '../artwork';
import { writeFixtureClip } from './fixtureClip';

const POSTERS = [
  ['Midnight Bloom', 'Mara Quill', 0],
  ['Signal & Noise', 'Neon Orchard', 37],
  ['Standards After Dark', 'Idris Vale Trio', 68],
  ['Loud on Purpose', 'The Paper Tigers', 3],
  ['Last Stop', 'Juno Okafor', 40],
  ['Harvest Songs', 'Wren & Hollow', 5],
] as const;
const CLOTHES = [
  ['tee', 'Velvet'],
  ['hoodie', 'Orchard'],
  ['jacket', 'Blue Room'],
  ['cap', 'Tigers'],
] as const;

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder to write to.');

const write = async (name: string, artwork: Artwork, width: number): Promise<unknown> =>
  sharp(await renderArtwork(artwork, width))
    .webp({ quality: 70 })
    .toFile(join(folder, `${name}.webp`));
const numbered = (name: string, index: number): string =>
  `${name}-${String(index + 1).padStart(2, '0')}`;

await mkdir(folder, { recursive: true });
for (let seed = 0; seed < 12; seed++)
  await write(numbered('wide', seed), { kind: 'wide', seed }, 1280);
for (let seed = 0; seed < 8; seed++)
  await write(numbered('portrait', seed), { kind: 'portrait', seed }, 480);
for (const [index, [title, kicker, seed]] of POSTERS.entries()) {
  await write(numbered('poster', index), { kind: 'poster', seed, title, kicker }, 480);
}
for (const [seed, [garment, word]] of CLOTHES.entries()) {
  await write(numbered('clothes', seed), { kind: 'clothes', seed, garment, word }, 640);
}
await write('panorama', { kind: 'panorama', seed: 0, name: 'The Lantern' }, 2048);
await writeFixtureClip(join(folder, 'clip'));
