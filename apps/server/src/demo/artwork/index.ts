export { chanceFrom, cycle } from './chance';
export type { Garment } from './garments';
export { INKS } from './inks';
export { renderArtwork, type Artwork } from './render';
