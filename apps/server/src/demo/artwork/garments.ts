import { mix, ramp } from './inks';
import { centredText } from './lettering';
import { disc, halftone, line, oval, placed, rect, shape, SUN, times, type Sheet } from './svg';

export type Garment = 'tee' | 'hoodie' | 'jacket' | 'cap' | 'tote';

const LONG_SLEEVES =
  'M-60 -205Q0 -175 60 -205L160 -170Q215 -130 262 170L208 184L150 -30V225H-150V-30L-208 184L-262 170Q-215 -130 -160 -170Z';

/** A piece of merchandise, laid flat, with a word printed on it. */
export function garment(sheet: Sheet, kind: Garment, word: string): string {
  const { w, h, inks } = sheet;
  const cloth = mix(inks.night, inks.deep, kind === 'tee' ? 0.25 : 0.85);
  const seam = mix(cloth, inks.night, 0.6);
  const print = (ground: string, ink: string): string =>
    disc(0, -20, 72, SUN) +
    times(4, (index) => rect(-74, -14 + index * 17, 148, 3 + index * 2, ground)) +
    centredText(word, 0, 102, 200, 52, ink);
  const cuffs = (ink: string): string =>
    line('M-252 178L-214 188M252 178L214 188M-140 226H140', ink, 24);
  const drawings: Record<Garment, () => string> = {
    tee: () =>
      shape(
        'M-62 -220Q0 -165 62 -220L165 -185L258 -62L182 -8L146 -56V235Q0 248 -146 235V-56L-182 -8L-258 -62L-165 -185Z',
        cloth,
      ) +
      line('M-60 -214Q0 -158 60 -214M-250 -62L-186 -16M250 -62L186 -16', inks.hot, 13) +
      placed(0, -20, 1, print(cloth, inks.paper)),
    hoodie: () =>
      shape(LONG_SLEEVES, cloth) +
      cuffs(seam) +
      shape(
        'M0 -135Q-125 -170 -92 -240Q0 -320 92 -240Q125 -170 0 -135Z',
        mix(cloth, inks.hot, 0.25),
      ) +
      shape('M0 -150Q-75 -190 -56 -232Q0 -268 56 -232Q75 -190 0 -150Z', inks.night) +
      line('M-24 -145L-30 -85M24 -145L30 -95', inks.paper, 5) +
      line('M-70 120H70L104 195H-104Z', seam, 5) +
      placed(0, -2, 0.8, print(cloth, inks.paper)),
    jacket: () =>
      shape(LONG_SLEEVES, inks.paper) +
      shape(
        'M-60 -205Q0 -175 60 -205L150 -174Q128 -100 150 -30V225H-150V-30Q-128 -100 -150 -174Z',
        cloth,
      ) +
      cuffs(inks.hot) +
      line(
        'M-60 -200Q-40 -160 0 -145Q40 -160 60 -200M-226 -10L-176 4M226 -10L176 4',
        inks.hot,
        20,
      ) +
      line('M0 -140V215M-110 140L-84 70M110 140L84 70', seam, 6) +
      times(6, (index) => disc(15, -105 + index * 58, 7, inks.glow)) +
      centredText(word.slice(0, 1), -72, -30, 90, 115, inks.glow) +
      disc(84, -68, 30, SUN),
    cap: () =>
      oval(0, -172, 22, 12, inks.hot) +
      shape('M-200 70Q-215 -170 0 -172Q215 -170 200 70Z', cloth) +
      line('M0 -170Q-140 -130 -138 50M0 -170Q140 -130 138 50', seam, 4) +
      shape('M-200 60Q0 10 200 60Q250 130 232 190Q0 95 -232 190Q-250 130 -200 60Z', inks.hot) +
      line('M-205 150Q0 68 205 150', inks.paper, 3, 0.7) +
      placed(0, -64, 0.72, print(cloth, inks.paper)),
    tote: () =>
      line('M-85 -90Q-90 -270 0 -270Q90 -270 85 -90', cloth, 22) +
      shape('M-180 -110H180L192 255H-192Z', inks.paper) +
      times(4, (index) =>
        line(
          `M${-130 + index * 28} 130V90a${130 - index * 28} ${130 - index * 28} 0 0 1 ${260 - index * 56} 0V130`,
          ramp(inks, 0.15 + index * 0.2),
          24,
        ),
      ) +
      centredText(word, 0, 215, 280, 66, inks.night),
  };
  return [
    rect(0, 0, w, h, inks.glow),
    halftone(
      sheet,
      22,
      inks.hot,
      (x, y) => Math.hypot(x - w * 0.4, y - h * 0.35) / (w * 0.5) - 0.65,
    ),
    oval(w / 2, h * 0.92, 230, 16, inks.night, 0.25),
    placed(w / 2, h * 0.5, 1.08, drawings[kind]()),
  ].join('');
}
