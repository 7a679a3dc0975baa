import { cycle } from './chance';
import { mix } from './inks';
import { disc, halftone, line, oval, placed, rect, ring, shape, times, type Sheet } from './svg';

const SKINS = ['#8d5537', '#f0c3a0', '#6b3f2a', '#dba07a', '#a56a45', '#f6d2b8', '#c58658'];
const CROP = 'M-128 -20Q-150 -175 0 -178Q150 -175 128 -20L108 -85Q0 -128 -108 -85Z';
const PARTED = 'M-134 20Q-160 -180 0 -178Q160 -180 134 20Q112 -70 30 -118Q-30 -50 -112 -40Z';

/** What goes behind the head, and what over it. */
const HAIR: ((ink: string, accent: string) => [string, string])[] = [
  (ink) => [
    disc(0, -70, 190, ink) +
      times(18, (index) =>
        disc(Math.cos(index * 0.349) * 180, Math.sin(index * 0.349) * 165 - 75, 44, ink),
      ),
    shape(CROP, ink),
  ],
  (ink, accent) => [
    shape('M-158 150Q-190 -190 0 -186Q190 -190 158 150Z', accent),
    shape('M-130 -52Q-135 -172 0 -172Q135 -172 130 -52Z', accent) +
      line('M-60 -56V-100M40 -56V-110', ink, 3, 0.3),
  ],
  (ink, accent) => [
    '',
    shape('M-122 -90L-104 -205Q0 -235 104 -205L122 -90Z', ink) +
      rect(-119, -132, 238, 30, accent) +
      oval(0, -88, 205, 27, ink),
  ],
  (ink) => [
    '',
    shape(CROP, ink) +
      shape(
        'M-125 -90L-160 -170L-100 -160L-95 -235L-40 -190L10 -255L45 -190L120 -222L108 -155L160 -140L120 -80Z',
        ink,
      ),
  ],
  (ink, accent) => [
    times(12, (_, share) =>
      line(
        `M${(share - 0.5) * 230} -90Q${(share - 0.5) * 340} 40 ${(share - 0.5) * 320} 230`,
        ink,
        22,
      ),
    ),
    shape('M-132 -70Q-135 -215 0 -215Q135 -215 132 -70Z', accent) +
      line('M-118 -82H118', mix(accent, ink, 0.3), 46),
  ],
  (ink) => [
    shape(
      'M-150 -40Q-150 -190 0 -186Q150 -190 150 -40Q200 80 170 150Q220 240 160 310H-160Q-220 240 -170 150Q-200 80 -150 -40Z',
      ink,
    ),
    shape(PARTED, ink),
  ],
  (ink) => [
    '',
    shape(CROP, ink) +
      shape(
        'M-118 10Q-120 175 0 182Q120 175 118 10Q100 80 50 66Q0 48 -50 66Q-100 80 -118 10Z',
        ink,
      ),
  ],
  (ink, accent) => [disc(0, -205, 68, ink) + line('M-44 -176H44', accent, 20), shape(PARTED, ink)],
];

/** A screen-printed head and shoulders; neighbouring `look`s share no hair, skin or eyewear. */
export function portrait(sheet: Sheet, look: number): string {
  const { w, h, inks, chance } = sheet;
  const skin = cycle(SKINS, look);
  const shade = mix(skin, inks.deep, 0.3);
  const [behind, over] = cycle(HAIR, look)(inks.night, inks.deep);
  const both = (half: string): string => `${half}<g transform="scale(-1 1)">${half}</g>`;
  const closedEye =
    line('M28 -4Q52 16 78 -4', inks.night, 7) + line('M26 -38Q54 -52 82 -36', inks.night, 7);
  const eyes = cycle(
    [
      closedEye,
      shape('M10 -30H108Q108 34 58 34Q14 34 10 -30Z', inks.night) +
        line('M0 -22H116', inks.night, 9) +
        line('M60 14L84 -14', inks.hot, 7),
      closedEye + ring(54, -2, 43, inks.night, 6) + line('M0 -8H10', inks.night, 6),
    ],
    look,
  );
  const headphones =
    line('M-146 0Q-160 -196 0 -196Q160 -196 146 0', inks.paper, 15) +
    both(line('M140 -18V36', inks.paper, 50));
  const head = [
    both(oval(118, 14, 19, 28, shade) + (look % 2 ? '' : ring(124, 66, 26, inks.paper, 6))),
    shape(
      'M-118 -40Q-118 -150 0 -150Q118 -150 118 -40Q122 90 60 136Q0 176 -60 136Q-122 90 -118 -40Z',
      skin,
    ),
    shape('M70 -135Q118 -110 118 -40Q122 90 60 136Q30 156 0 156Q120 70 70 -135Z', shade, 0.55),
    both(disc(68, 56, 22, '#e8505b', 0.2)),
    over,
    both(eyes),
    line('M6 16L16 52Q2 62 -12 54', mix(skin, inks.night, 0.45), 6),
    chance.odds(0.5)
      ? shape('M-40 88Q0 96 40 88Q30 124 0 124Q-30 124 -40 88Z', '#8f2235') +
        shape('M-32 93Q0 99 32 93L27 104Q0 110 -27 104Z', '#fff8ee')
      : shape('M-38 96Q-14 80 0 88Q14 80 38 96Q0 132 -38 96Z', '#a8323e') +
        line('M-36 96Q0 106 36 96', '#5e1624', 3),
    look % 5 === 1 ? headphones : '',
  ].join('');
  const tilt = chance.between(-7, 7);
  return [
    rect(0, 0, w, h, inks.hot),
    disc(w / 2, h * 0.46, w * 0.41, inks.glow),
    halftone(sheet, 22, inks.deep, (_, y) => (y / h - 0.5) * 1.7),
    placed(w / 2, h * 0.46, 1.05, behind, tilt),
    placed(
      w / 2,
      h * 0.46,
      1.05,
      shape('M-270 400Q-265 225 -70 200H70Q265 225 270 400Z', mix(inks.night, inks.deep, 0.5)) +
        shape('M-76 200L0 400L76 200Z', inks.paper) +
        shape('M-52 100V205Q0 280 52 205V100Z', shade) +
        both(line('M78 202L128 268L88 288L30 390', inks.hot, 6)),
    ),
    placed(w / 2, h * 0.46, 1.05, head, tilt),
  ].join('');
}
