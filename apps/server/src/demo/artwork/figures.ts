import { disc, line, oval, placed, rect, shape, times, type Sheet } from './svg';

/** Each stands on the origin and is 100 units tall. */
const standing = (ink: string, stance: number): string =>
  oval(0, -92, 5.4, 6.6, ink) +
  line('M0 -88V-80', ink, 4.4) +
  shape('M-11 -80Q0 -85 11 -80L8 -60L9.5 -46H-9.500L-8 -60Z', ink) +
  line(`M-5 -49L${-stance * 0.7} -26M5 -49L${stance * 0.8} -27`, ink, 8.4) +
  line(`M${-stance * 0.7} -26L${-stance} -2M${stance * 0.8} -27L${stance} -2`, ink, 6) +
  line(`M${-stance} -1h-5M${stance} -1h5`, ink, 3.4);

export const PERFORMERS = {
  singer: (ink: string): string =>
    disc(0, -95, 9, ink) +
    shape('M-9 -81Q0 -85 9 -81L6 -62Q15 -40 19 0H-19Q-13 -40 -6 -62Z', ink) +
    line('M0 -88V-80M-8 -79L-21 -89L-28 -106M8 -79L18 -68L15 -84', ink, 4.2) +
    line('M11 -89L17 -85L25 -60V0M19 0H31', ink, 1.3),
  guitarist: (ink: string): string =>
    standing(ink, 15) +
    line('M-10 -79L-19 -64L-8 -55M10 -79L18 -64L29 -69', ink, 4.8) +
    placed(
      -8,
      -52,
      1,
      oval(-3, 0, 11, 10, ink) +
        oval(9, 0, 8, 7.5, ink) +
        line('M10 0H48', ink, 2.8) +
        line('M48 0H55', ink, 4.6),
      -25,
    ),
  rapper: (ink: string): string =>
    standing(ink, 10) +
    line('M-10 -79L-20 -92L-19 -110M10 -79L21 -72L9 -87', ink, 5.2) +
    line('M-4 -96H11', ink, 2.4),
  dancer: (ink: string): string =>
    oval(-7, -90, 5, 6, ink) +
    disc(-11, -96, 3, ink) +
    line('M-6 -86L-4 -78M-6 -79L-22 -84L-38 -95M-1 -80L11 -93L14 -109', ink, 3.8) +
    shape('M-11 -80L3 -82L5 -63Q22 -64 32 -48Q12 -30 -17 -38Q-9 -50 -6 -62Z', ink) +
    line('M0 -50L-1 -26L0 -2M8 -54L30 -56L54 -69', ink, 5),
  keys: (ink: string): string =>
    standing(ink, 7) +
    line('M-10 -79L-17 -65L-12 -54M10 -79L19 -66L15 -54', ink, 4.8) +
    rect(-33, -54, 66, 7, ink) +
    line('M-24 -47L24 0M24 -47L-24 0', ink, 2),
};

export function performer(
  { chance }: Sheet,
  x: number,
  y: number,
  height: number,
  ink: string,
): string {
  return placed(x, y, height / 100, chance.pick(Object.values(PERFORMERS))(ink));
}

/** A row of heads and raised arms whose shoulders are at `y`. */
export function crowd({ w, h, chance, inks }: Sheet, y: number, size: number, ink: string): string {
  const people = times(w / (size * 2.4) + 1, (index) => {
    const arm = (side: number): string => {
      if (!chance.odds(0.24)) return '';
      const [x, top] = [side * chance.between(12, 30), -chance.between(42, 56)];
      const phone = chance.odds(0.2) ? rect(x - 3, top - 14, 6, 10, inks.paper, 0.9) : '';
      return (
        line(`M${side * 14} 6L${side * 23} -18`, ink, 8) +
        line(`M${side * 23} -18L${x} ${top}`, ink, 5.5) +
        phone +
        oval(x, top - 2, 4, 5.5, ink)
      );
    };
    const body =
      oval(0, -15, 9, 11, ink) + shape('M-21 60V10Q-20 -1 -5 -3V-8H5V-3Q20 -1 21 10V60Z', ink);
    const x = index * size * 2.4 + chance.between(-0.5, 0.5) * size;
    return placed(
      x,
      y + chance.between(-0.5, 0.6) * size,
      size / 10,
      body + arm(-1) + arm(1),
      chance.between(-6, 6),
    );
  });
  return people + rect(0, y + size * 2, w, h, ink);
}

export function stars({ w, chance, inks }: Sheet, depth: number, count = 90): string {
  return times(count, () =>
    disc(
      chance.between(0, w),
      chance.between(0, depth),
      chance.between(0.6, 2),
      inks.paper,
      chance.between(0.2, 0.9),
    ),
  );
}
