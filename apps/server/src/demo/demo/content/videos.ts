import { cycle } from '../../artwork';
import { demoId } from '../seed';
import { FREE, inTokens, paid, SUBSCRIBERS } from './places';
import { STARS } from './stars';

const TERMS = [
  FREE,
  SUBSCRIBERS,
  paid(499),
  FREE,
  FREE,
  paid(299),
  FREE,
  SUBSCRIBERS,
  FREE,
  inTokens(60),
  FREE,
];

export const starId = (index: number): string => demoId('star', cycle(STARS, index).name);

/** Newest first: every star's first video, then every star's second, and so on. */
export const VIDEOS = STARS.flatMap(({ videos, category }, star) =>
  videos.map(([title, description], round) => ({
    id: demoId('video', title),
    title,
    description,
    category,
    star,
    round,
  })),
)
  .sort((a, b) => a.round - b.round)
  .map((video, index) => ({
    ...video,
    // Moving on by five families a round gives each star a mixed gallery.
    seed: 132 + video.round * 12 + ((video.star + video.round * 5) % 12),
    terms: cycle(TERMS, video.star === 0 ? ([0, 1, 2, 0][video.round] ?? 0) : index),
    is360: video.title.includes('360°'),
  }));

export const CAPTIONED_VIDEO = cycle(VIDEOS, 0);

export const CAPTIONS: Record<string, string[]> = {
  en: [
    '[Electric piano over a steady beat]',
    '[The bass walks down]',
    '[A bright melody climbs]',
    '[The chords come round again]',
  ],
  es: [
    '[Piano eléctrico sobre un ritmo constante]',
    '[El bajo desciende]',
    '[Sube una melodía luminosa]',
    '[Vuelven los acordes]',
  ],
};
