import { cycle } from './chance';
import { stars } from './figures';
import { mix, ramp } from './inks';
import { focusX } from './stages';
import {
  disc,
  DUSK,
  halftone,
  line,
  oval,
  paint,
  placed,
  rect,
  ring,
  shape,
  SUN,
  times,
  wedge,
  type Drawing,
} from './svg';

export const record: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, y, r] = [focusX(sheet), h * 0.5, Math.min(w, h) * 0.44];
  const sheen = chance.between(0, 3);
  const [ground, band] = chance.pick([
    [inks.glow, inks.hot],
    [inks.hot, inks.glow],
  ] as const);
  return [
    rect(0, 0, w, h, ground),
    placed(
      x,
      y,
      1,
      times(4, (index) =>
        rect(
          -w * 2,
          (index - 2) * r * 0.36,
          w * 2,
          r * 0.36 + 1,
          cycle([inks.paper, band, inks.deep, inks.night], index),
        ),
      ),
      chance.between(-35, 35),
    ),
    halftone(sheet, 18, band, (px, py) => (px / w + py / h - 1.15) * 1.3),
    disc(x + 16, y + 18, r, inks.night, 0.3),
    disc(x, y, r, inks.night),
    times(24, (index, share) =>
      ring(x, y, r * (0.4 + share * 0.56), inks.paper, 1.2, index % 6 ? 0.12 : 0.3),
    ),
    times(6, (index) => {
      const [middle, spread] = [sheen + (index % 2) * Math.PI, 0.06 + index * 0.035];
      return shape(wedge(x, y, r * 0.98, middle - spread, middle + spread), inks.paper, 0.07);
    }),
    disc(x, y, r * 0.34, band),
    placed(x, y, r * 0.0034, shape('M-100 0A100 100 0 0 0 100 0Z', inks.paper), sheen * 50),
    disc(x, y, 9, inks.night),
    placed(
      x + r * 1.02,
      y - r * 0.85,
      r / 300,
      disc(0, 0, 38, inks.deep) +
        line('M4 -50L-14 290L-90 380', inks.paper, 11) +
        line('M-84 373L-116 411', inks.paper, 28) +
        disc(0, 0, 16, inks.paper),
    ),
  ].join('');
};

const MOTIFS: ((ink: string, ground: string) => string)[] = [
  (ink) => shape('M-50 -50H50A100 100 0 0 1 -50 50Z', ink),
  (ink, ground) => disc(0, 0, 50, ink) + disc(0, 0, 18, ground),
  (ink) => shape('M-50 0A50 50 0 0 0 50 0ZM-50 -50A50 50 0 0 0 50 -50Z', ink),
  (ink) => shape('M-50 50A100 100 0 0 1 50 -50A100 100 0 0 1 -50 50Z', ink),
  (ink) => times(4, (index) => rect(-50 + index * 25, -50, 12.5, 100, ink)),
  (ink, ground) =>
    times(5, (index) =>
      shape(
        `M-50 -50h${100 - index * 20}A${100 - index * 20} ${100 - index * 20} 0 0 1 -50 ${50 - index * 20}Z`,
        index % 2 ? ground : ink,
      ),
    ),
  (ink) =>
    shape('M0 -50A50 50 0 0 0 50 0A50 50 0 0 0 0 50A50 50 0 0 0 -50 0A50 50 0 0 0 0 -50Z', ink),
];

export const tiles: Drawing = ({ w, h, inks, chance }) => {
  const size = Math.min(w, h) / chance.pick([3, 4]);
  return times(h / size, (row) =>
    times(w / size, (column) => {
      const ground = chance.pick([inks.night, inks.night, inks.deep, inks.deep, inks.hot]);
      const ink = chance.pick(
        [inks.hot, inks.glow, inks.paper, inks.deep].filter((other) => other !== ground),
      );
      const tile = rect(-50.3, -50.3, 100.6, 100.6, ground) + chance.pick(MOTIFS)(ink, ground);
      return placed(
        (column + 0.5) * size,
        (row + 0.5) * size,
        size / 100,
        tile,
        chance.pick([0, 90, 180, 270]),
      );
    }),
  );
};

export const waveforms: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, drift] = [focusX(sheet), chance.between(0, 9)];
  const traces = times(30, (index, share) => {
    const trace = times(w / 8 + 1, (step) => {
      const swell = Math.exp(-(((step * 8 - x - Math.sin(share * 5 + drift) * 130) / 300) ** 2));
      const wave =
        1.1 +
        Math.sin(step / 7 + index * 0.42 + drift) * 0.6 +
        Math.sin(step / 3.1 - index * 0.7) * 0.25;
      return `${step ? 'L' : 'M'}${step * 8} ${h * (0.42 + share * 0.64) - swell * wave * 100}`;
    });
    return (
      shape(`${trace}V${h + 99}H0Z`, mix(inks.night, inks.deep, 0.5 * (1 - share))) +
      line(trace, ramp(inks, 0.95 - share * 0.6), 3)
    );
  });
  return (
    oval(x, h * 0.35, w * 0.7, h * 0.7, paint('halo', 'hot'), 0.8) +
    disc(x + chance.between(-150, 150), h * 0.27, 140, SUN) +
    traces
  );
};

export const ribbons: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [phase, length, tilt] = [
    chance.between(0, 6),
    chance.between(150, 230),
    chance.between(-0.35, 0.35),
  ];
  const bands = times(17, (index, share) => {
    const edge = times(w / 10 + 1, (step) => {
      const swing =
        Math.sin((step * 10) / length + phase + index * 0.24) * 105 + (step * 10 - w / 2) * tilt;
      return `L${step * 10} ${h * (share * 1.3 - 0.15) + swing}`;
    });
    return shape(`M0 ${h * 2}${edge}V${h * 2}Z`, ramp(inks, 0.95 - Math.abs(share - 0.44) * 1.9));
  });
  return bands + halftone(sheet, 16, inks.night, (_, y) => (y / h - 0.66) * 2.4);
};

export const horizon: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, y] = [focusX(sheet), h * 0.66];
  const meters = times(w / 26, (index) => {
    const level = chance.between(0.3, 1) * Math.min(13, Math.abs(index * 26 - x) / 34);
    return times(level, (cell) =>
      rect(index * 26, y - 15 - cell * 15, 20, 11, ramp(inks, 0.02 + cell * 0.018)),
    );
  });
  return [
    rect(0, 0, w, y, DUSK),
    stars(sheet, y * 0.6),
    disc(x, y - 150, 460, paint('halo', 'hot')),
    disc(x, y - 150, 215, SUN),
    times(6, (index) =>
      rect(0, y - 150 + index * 27, w, 3 + index * 2.4, mix(inks.hot, inks.deep, 0.3), 0.8),
    ),
    meters,
    rect(0, y, w, h, inks.night),
    rect(0, y, w, h - y, paint('fall', 'hot'), 0.6),
    times(41, (index) =>
      line(`M${x + (index - 20) * 48} ${y}L${x + (index - 20) * 260} ${h}`, inks.glow, 1.6, 0.6),
    ),
    times(8, (_, share) => line(`M0 ${y + share ** 2 * (h - y)}H${w}`, inks.glow, 1.6, 0.7)),
  ].join('');
};

export const mirrorBall: Drawing = (sheet) => {
  const { w, h, inks, chance } = sheet;
  const [x, y, r] = [focusX(sheet), h * 0.44, 205];
  const corner = (across: number, down: number): string => {
    const [longitude, latitude] = [(across / 16 - 0.5) * Math.PI, (down / 16 - 0.5) * Math.PI];
    return `${x + r * Math.cos(latitude) * Math.sin(longitude)} ${y + r * Math.sin(latitude)}`;
  };
  const facets = times(16, (row) =>
    times(16, (at) =>
      shape(
        `M${corner(at, row)}L${corner(at + 0.9, row)}L${corner(at + 0.9, row + 0.9)}L${corner(at, row + 0.9)}Z`,
        ramp(inks, 1 - Math.hypot(at - 5, row - 5) / 13 + chance.between(-0.2, 0.2)),
      ),
    ),
  );
  const glint = shape('M0 -60Q4 -4 60 0Q4 4 0 60Q-4 4 -60 0Q-4 -4 0 -60Z', inks.paper);
  return [
    disc(x, y, Math.max(w, h), paint('halo', 'deep')),
    times(34, () => {
      const angle = chance.between(0, Math.PI * 2);
      return shape(
        wedge(x, y, w + h, angle, angle + chance.between(0.01, 0.07)),
        chance.pick([inks.hot, inks.glow]),
        0.16,
      );
    }),
    disc(x, y, r * 2.5, paint('halo', 'hot')),
    times(60, () =>
      disc(
        chance.between(0, w),
        chance.between(0, h),
        chance.between(4, 24),
        chance.pick([inks.hot, inks.glow]),
        chance.between(0.12, 0.55),
      ),
    ),
    line(`M${x} 0V${y}`, inks.glow, 3),
    disc(x, y, r + 2, inks.night),
    facets,
    times(3, () =>
      placed(
        x + chance.between(-r, r * 0.6),
        y + chance.between(-r, r * 0.4),
        chance.between(0.5, 1.3),
        glint,
      ),
    ),
  ].join('');
};
