import { crowd, performer, PERFORMERS, stars } from './figures';
import { mix, ramp } from './inks';
import {
  disc,
  DUSK,
  halftone,
  line,
  oval,
  paint,
  placed,
  rect,
  shape,
  SUN,
  times,
  wedge,
  type Drawing,
  type Sheet,
} from './svg';

/** On a wide sheet the subject stands to the right, clear of a title. */
export const focusX = ({ w, h, chance }: Sheet): number =>
  w > h ? w * chance.between(0.56, 0.7) : w / 2;

export const beams: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, floor, tall] = [focusX(sheet), h * 0.76, Math.min(w, h) * 0.42];
  const lean = chance.pick([-1.1, -0.6, 0.9]);
  const lamps = times(chance.pick([6, 7, 9]), (index, share) => {
    const [at, ink] = [w * (0.06 + share * 0.88), index % 2 ? ('glow' as const) : ('hot' as const)];
    const cone = (spread: number): string =>
      shape(`M-5 0H5L${spread} ${h * 1.1}H${-spread}Z`, paint('fall', ink), 0.5);
    const turn = (0.5 - share) * 55 * lean + chance.between(-7, 7);
    return placed(
      at,
      h * 0.06,
      1,
      cone(130) + cone(70) + disc(0, 0, 70, paint('halo', ink)) + disc(0, 0, 10, inks.paper),
      turn,
    );
  });
  return [
    oval(x, h * 0.55, w * 0.9, h * 0.9, paint('halo', 'deep')),
    oval(x, floor, w * 0.6, h * 0.6, paint('halo', 'hot')),
    oval(x, floor - tall / 2, tall * 1.2, tall * 1.1, paint('halo', 'glow')),
    lamps,
    placed(x - tall * 0.75, floor, tall / 125, PERFORMERS.guitarist(inks.night)),
    placed(x + tall * 0.75, floor, tall / 125, PERFORMERS.keys(inks.night)),
    placed(x, floor, tall / 100, chance.pick([PERFORMERS.singer, PERFORMERS.rapper])(inks.night)),
    rect(0, floor, w, h, mix(inks.night, inks.deep, 0.6)),
    rect(0, floor, w, h * 0.2, paint('fall', 'hot'), 0.7),
    crowd(sheet, h * 0.94, 19, inks.night),
  ].join('');
};

export const sunburst: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, y, rays] = [focusX(sheet), h * chance.between(0.5, 0.62), chance.pick([14, 18, 24])];
  const step = (Math.PI * 2) / rays;
  return [
    rect(0, 0, w, h, inks.hot),
    times(rays, (index) =>
      shape(wedge(x, y, w + h, index * step, (index + 0.5) * step), inks.glow, 0.55),
    ),
    halftone(
      sheet,
      20,
      inks.deep,
      (px, py) => Math.hypot(px - x, py - y) / (Math.max(w, h) * 0.5) - 0.45,
    ),
    disc(x, y, 420, paint('halo', 'paper')),
    disc(x, y, 150, inks.paper),
    crowd(sheet, h * 0.78, 15, inks.deep),
    crowd(sheet, h * 0.92, 30, inks.night),
  ].join('');
};

export const spotlight: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, y, r] = [focusX(sheet), h * 0.47, Math.min(w, h) * 0.39];
  const slope = chance.between(-0.5, 0.5);
  return [
    rect(0, 0, w, h, inks.deep),
    halftone(sheet, 18, inks.hot, (px, py) => 1.55 - Math.hypot(px - x, py - y) / (r * 1.55)),
    disc(x + 14, y + 10, r, inks.paper),
    disc(x, y, r, inks.glow),
    halftone(sheet, 14, inks.night, (px, py) => ((py + slope * (px - x) * 0.3) / h - 0.68) * 4.5),
    performer(sheet, x, y + r * 1.22, r * 1.8, inks.night),
  ].join('');
};

export const arches: Drawing = (sheet) => {
  const { h, inks, chance } = sheet;
  const [x, floor, count] = [focusX(sheet), h * 0.84, chance.pick([8, 10, 12])];
  const spring = floor - 270;
  const arch = (r: number): string =>
    `M${x - r} ${floor}V${spring}a${r} ${r} 0 0 1 ${r * 2} 0V${floor}Z`;
  return [
    times(count, (_, share) =>
      shape(arch(135 + (1 - share) ** 1.5 * 760), ramp(inks, 0.08 + share ** 1.4 * 0.85)),
    ),
    times(25, (_, share) =>
      disc(
        x + Math.cos(Math.PI * share) * 290,
        spring - Math.sin(Math.PI * share) * 290,
        6,
        inks.paper,
      ),
    ),
    shape(`M${x - 135} ${floor}h270L${x + 420} ${h}H${x - 420}Z`, paint('fall', 'glow'), 0.8),
    performer(sheet, x, floor + 2, 310, inks.night),
  ].join('');
};

export const skyline: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const x = focusX(sheet);
  const row = (top: number, ink: string, lit: number): string =>
    times(w / 62, (index) => {
      const [left, roof, wide] = [
        index * 62 - 8,
        top + chance.between(-110, 60),
        chance.between(52, 84),
      ];
      const windows = times((h - roof) / 22, (floor) =>
        times(3, (bay) =>
          chance.odds(lit)
            ? rect(
                left + 10 + bay * 15,
                roof + 14 + floor * 22,
                7,
                10,
                inks.glow,
                chance.between(0.4, 1),
              )
            : '',
        ),
      );
      return (
        rect(left, roof, wide, h, ink) +
        (chance.odds(0.25) ? line(`M${left + 24} ${roof}v-40`, ink, 3) : '') +
        windows
      );
    });
  return [
    rect(0, 0, w, h * 0.8, DUSK),
    stars(sheet, h * 0.45),
    disc(x, h * 0.38, 380, paint('halo', 'glow'), 0.6),
    disc(x, h * 0.38, chance.between(120, 170), SUN),
    times(3, () =>
      placed(
        chance.between(0.1, 0.9) * w,
        h * 0.85,
        1,
        shape(`M0 0L-70 ${-h}H70Z`, paint('rise', 'paper'), 0.35),
        chance.between(-30, 30),
      ),
    ),
    row(h * 0.64, mix(inks.deep, inks.hot, 0.45), 0),
    row(h * 0.74, inks.deep, 0.1),
    row(h * 0.87, inks.night, 0.25),
  ].join('');
};

export const hills: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const x = focusX(sheet);
  const ridges = times(6, (_, share) => {
    const [phase, length] = [chance.between(0, 9), chance.between(120, 240)];
    const at = (px: number): number =>
      h * (0.6 + share * 0.33) +
      Math.sin(px / length + phase) * 38 +
      Math.sin(px / 67 + phase * 3) * 9;
    const ink = ramp(inks, 0.46 * (1 - share));
    const pines = times(share > 0.7 ? 16 : 0, () => {
      const [px, size] = [chance.between(0, w), chance.between(0.7, 1.7) * share];
      return placed(
        px,
        at(px) + 8,
        size,
        shape('M0 -80L13 -48H7L19 -24H11L24 0H-24L-11 -24H-19L-7 -48H-13Z', ink),
      );
    });
    return (
      shape(`M0 ${h}${times(w / 10 + 1, (step) => `L${step * 10} ${at(step * 10)}`)}V${h}Z`, ink) +
      pines
    );
  });
  return [
    rect(0, 0, w, h * 0.7, DUSK),
    stars(sheet, h * 0.35),
    times(4, (index) => disc(x, h * 0.47, 190 + index * 62, inks.glow, 0.1)),
    disc(x, h * 0.47, 150, SUN),
    times(5, () =>
      placed(
        x + chance.between(-260, 200),
        h * chance.between(0.22, 0.42),
        chance.between(0.7, 1.3),
        line('M-14 -4Q-6 -8 0 1Q6 -8 14 -4', inks.night, 2.5),
      ),
    ),
    ridges,
  ].join('');
};
