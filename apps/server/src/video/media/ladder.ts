export interface Size {
  width: number;
  height: number;
}

/** A rendition yet to be made. */
export interface Step extends Size {
  name: string;
}

/** By the shorter side, so that upright footage gets the same steps. */
const SHORT_SIDES = [360, 720, 1080];
const MAX_LONG_SIDE = 4096;

const even = (length: number): number => Math.max(2, Math.floor(length / 2 + 0.01) * 2);

/** The same shape with even sides, never larger. */
export function fit({ width, height }: Size, shortSide: number): Size {
  const scale = Math.min(
    1,
    shortSide / Math.min(width, height),
    MAX_LONG_SIDE / Math.max(width, height),
  );
  const side = (length: number): number => Math.min(even(length), even(length * scale + 1));
  return { width: side(width), height: side(height) };
}

/**
 * Two filters that bring a picture of any shape to this size, with bars where the shapes differ by
 * more than rounding. ffmpeg works them out again whenever the picture changes.
 */
export function letterbox({ width, height }: Size): { scale: string; pad: string } {
  const side = (fitted: string, whole: number): string =>
    `'if(lt(${fitted},${whole}*0.98-2),2*ceil(${fitted}/2),${whole})'`;
  return {
    scale: `scale=${side(`${height}*dar`, width)}:${side(`${width}/dar`, height)}`,
    pad: `pad=${width}:${height}:-1:-1`,
  };
}

/** Smallest first. A step that is nearly the top one is left out. */
export function planLadder(footage: Size, maxShortSide: number): Step[] {
  const top = fit(footage, maxShortSide);
  const lower = SHORT_SIDES.filter((side) => side < Math.min(top.width, top.height) * 0.85);
  return [...lower.map((side) => fit(footage, side)), top].map((size) => ({
    ...size,
    name: `${Math.min(size.width, size.height)}p`,
  }));
}
