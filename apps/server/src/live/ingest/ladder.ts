import { fit, type Rendition } from '../../video/media';
import { readSettings, setting, type Environment } from '../../platform/platform';

/** The renditions that the operator wants beside the source's own. */
export interface Ladder {
  /** Short sides, in pixels. */
  sides: number[];
  /** Adds one of 360p, or of the source's size where that is less. */
  withLow: boolean;
}

/** A rendition to be made. One with no `maxKbps` is passed through. */
export interface Rung extends Pick<Rendition, 'name' | 'width' | 'height'> {
  maxKbps?: number;
}

export const NO_LADDER: Ladder = { sides: [], withLow: false };

const [LEAST_SIDE, LOW_SIDE, MOST_SIDE] = [144, 360, 1080];
const MOST_RUNGS = 5;
const MAIN_KBPS = 6000;

const sidesIn = (text = ''): number[] =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((side) => (/^\d+p?$/.test(side) ? parseInt(side) : NaN));

export function readLadder(env: Environment): Ladder {
  const given = readSettings(env, {
    LIVE_LOW_RENDITION: setting.flag().default(false),
    LIVE_RENDITIONS: setting
      .text()
      .test(
        'sides',
        `\${path} must list up to ${MOST_RUNGS} even short sides from ${LEAST_SIDE} to ${MOST_SIDE}, such as 360,540`,
        (value) =>
          sidesIn(value).length <= MOST_RUNGS &&
          sidesIn(value).every((side) => side >= LEAST_SIDE && side <= MOST_SIDE && side % 2 === 0),
      ),
  });
  return { sides: [...new Set(sidesIn(given.LIVE_RENDITIONS))], withLow: given.LIVE_LOW_RENDITION };
}

/** 700 kbit/s at 360p, 1,300 at 540p and 2,000 at 720p. */
const kbpsFor = (side: number): number => Math.round(14 * (side / LOW_SIDE) ** 1.5) * 50;

/** The main one first, then from the largest down. */
export function rungsFor(
  { sides, withLow }: Ladder,
  size: Pick<Rung, 'width' | 'height'>,
  passedThrough: boolean,
): Rung[] {
  const main = passedThrough ? size : { ...fit(size, MOST_SIDE), maxKbps: MAIN_KBPS };
  const isLow = (side: number): boolean => withLow && side === LOW_SIDE;
  const lower = [...new Set(withLow ? [...sides, LOW_SIDE] : sides)]
    .filter((side) => isLow(side) || side < Math.min(main.width, main.height))
    .sort((a, b) => b - a);
  return [
    { name: 'main', ...main },
    ...lower.map((side) => ({
      name: isLow(side) ? 'low' : `${side}p`,
      ...fit(size, side),
      maxKbps: kbpsFor(side),
    })),
  ];
}
