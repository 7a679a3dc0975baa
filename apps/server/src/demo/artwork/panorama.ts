import { crowd, PERFORMERS, stars } from './figures';
import { mix } from './inks';
import { centredText } from './lettering';
import { disc, line, oval, paint, placed, rect, shape, SUN, times, type Sheet } from './svg';

/**
 * A round hall from its middle, as an equirectangular picture: level circles are straight rows
 * there, and every pattern repeats a whole number of times so that the two edges meet.
 */
export function panorama(sheet: Sheet, name: string): string {
  const { w, h, inks, chance } = sheet;
  const [x, eye, bays] = [w / 2, h / 2, chance.pick([16, 20, 24])];
  const bay = w / bays;
  const wall = mix(inks.night, inks.deep, 0.7);
  const gallery = (y: number, tall: number): string =>
    times(bays, (index) => {
      const [left, r] = [index * bay + 10, bay / 2 - 10];
      const arch = `M${left} ${y}v${r * 0.6 - tall}a${r} ${r * 0.6} 0 0 1 ${r * 2} 0V${y}Z`;
      const guests = times(5, (seat) =>
        placed(
          left + (seat + 0.5) * r * 0.4,
          y - chance.between(12, 18),
          1,
          disc(0, 0, 4, inks.night) + oval(0, 13, 7, 10, inks.night),
        ),
      );
      return (
        shape(arch, inks.night) +
        shape(arch, paint('rise', index % 2 ? 'hot' : 'glow'), 0.85) +
        guests
      );
    }) +
    rect(0, y - 3, w, 14, wall) +
    times(bays * 6, (index) => disc(((index + 0.5) * bay) / 6, y + 4, 1.8, inks.paper));
  const festoon = times(bays / 2, (index) =>
    times(13, (_, share) => {
      const [px, py] = [(index + share) * bay * 2, eye - 235 + Math.sin(share * Math.PI) * 34];
      return disc(px, py, 11, paint('halo', 'glow')) + disc(px, py, 2.4, inks.paper);
    }),
  );
  const stage = [
    shape('M-250 62V-110Q0 -270 250 -110V62Z', inks.night),
    oval(0, -10, 300, 190, paint('halo', 'hot')),
    disc(0, -15, 74, SUN),
    line('M-250 62V-110Q0 -270 250 -110V62', inks.glow, 6),
    centredText(name, 0, -112, 250, 34, inks.paper, 0.06),
    times(8, (index, share) =>
      placed(
        (share - 0.5) * 440,
        56,
        1,
        shape('M0 0L-34 -330H34Z', paint('rise', index % 2 ? 'glow' : 'paper'), 0.35),
        (share - 0.5) * 60,
      ),
    ),
    placed(-95, 56, 0.8, PERFORMERS.guitarist(inks.night)),
    placed(0, 56, 0.95, PERFORMERS.singer(inks.night)),
    placed(95, 56, 0.8, PERFORMERS.keys(inks.night)),
    rect(-255, 55, 510, 30, inks.night),
  ].join('');
  return [
    rect(0, h * 0.05, w, eye - 200 - h * 0.05, paint('rise', 'deep')),
    stars(sheet, eye - 220, 320),
    times(bays + 1, (index) => line(`M${index * bay} 0V${eye - 200}`, wall, 4)),
    times(3, (index) => rect(0, 70 + index * 80, w, 3, wall)),
    rect(0, eye - 205, w, 330, wall),
    gallery(eye - 125, 62),
    gallery(eye - 40, 64),
    gallery(eye + 55, 74),
    festoon,
    rect(0, eye + 66, w, 120, mix(inks.deep, inks.hot, 0.4)),
    placed(x, eye, 1, stage),
    crowd(sheet, eye + 92, 5, inks.deep),
    crowd(sheet, eye + 122, 8, mix(inks.night, inks.deep, 0.5)),
    crowd(sheet, eye + 175, 13, inks.night),
    times(5, (index) => rect(0, eye + 280 + index * 44, w, 3, inks.deep, 0.6)),
  ].join('');
}
