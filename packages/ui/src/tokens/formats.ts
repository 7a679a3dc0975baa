import type { Brand } from '@houselights/contracts/site';
import { planVariables } from '../theme/brandStyles';
import { inkOn } from '../theme/color';
import { SCHEME_ATTRIBUTE } from '../theme/scheme';
import {
  colorsFor,
  DEFAULT_BRAND,
  durationsMs,
  EASING,
  GRID_PX,
  MODES,
  SPACE_STEPS,
  type,
  typeScale,
} from '../theme/tokens';
import { familiesFor, fontFaces } from '../theme/typefaces';
import { VARIABLE_PREFIX } from '../theme/vars';

const SPACES = Object.fromEntries(SPACE_STEPS.map((step) => [step, step * GRID_PX]));

const each = <T, U>(group: Record<string, T>, convert: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(group).map(([name, value]) => [name, convert(value)]));

const declare = (group: string, values: Record<string, string | number>, unit = ''): string[] =>
  Object.entries(values).map(
    ([name, value]) => `  --${VARIABLE_PREFIX}-${group}-${name}: ${value}${unit};`,
  );

const rule = (selector: string, lines: string[]): string =>
  `${selector} {\n${lines.join('\n')}\n}\n`;

/** The tokens as a style sheet. Colours, radii and families have the names that the components use. */
export function toCssVariables(brand: Brand = DEFAULT_BRAND): string {
  return [
    rule(':root', [
      ...declare('radius', brand.radii, 'px'),
      ...declare('space', SPACES, 'px'),
      ...declare('family', familiesFor(brand)),
      ...planVariables(brand).map((line) => `  ${line}`),
      ...declare(
        'type',
        each(
          type,
          (style) =>
            `${style.fontWeight} ${style.fontSize}/${style.lineHeight} ${style.fontFamily}`,
        ),
      ),
      ...declare('duration', durationsMs, 'ms'),
      ...declare('easing', { standard: `cubic-bezier(${EASING.join(', ')})` }),
    ]),
    ...MODES.map((mode) =>
      rule(
        `${mode === 'dark' ? ':root, ' : ''}[${SCHEME_ATTRIBUTE}="${mode}"]`,
        declare('color', { ...colorsFor(mode, brand) }),
      ),
    ),
    ...fontFaces(brand).map((face) => `${face}\n`),
  ].join('\n');
}

function colorToken(hex: string): object {
  const share = (start: number): number =>
    Number((parseInt(hex.slice(start, start + 2) || 'ff', 16) / 255).toFixed(4));
  return {
    $type: 'color',
    $value: {
      colorSpace: 'srgb',
      components: [1, 3, 5].map(share),
      alpha: share(7),
      hex: hex.slice(0, 7),
    },
  };
}

const px = (value: number): object => ({ value, unit: 'px' });
const dimension = (value: number): object => ({ $type: 'dimension', $value: px(value) });

/** The tokens in the format of the W3C Design Tokens Community Group. Type has its desktop sizes. */
export function toDesignTokens(brand: Brand = DEFAULT_BRAND): object {
  return {
    color: Object.fromEntries(
      MODES.map((mode) => [mode, each({ ...colorsFor(mode, brand) }, colorToken)]),
    ),
    ...(brand.plans && {
      plan: each(brand.plans, ({ color }) => each({ fill: color, ink: inkOn(color) }, colorToken)),
    }),
    radius: each(brand.radii, dimension),
    space: each(SPACES, dimension),
    family: each(familiesFor(brand), (stack) => ({
      $type: 'fontFamily',
      $value: stack.replaceAll('"', '').split(', '),
    })),
    type: each(typeScale, ({ font, px: [, size], weight, leading, tracking }) => ({
      $type: 'typography',
      $value: {
        fontFamily: `{family.${font}}`,
        fontSize: px(size),
        fontWeight: weight,
        lineHeight: leading,
        letterSpacing: px(Number((tracking * size).toFixed(2))),
      },
    })),
    duration: each(durationsMs, (value) => ({ $type: 'duration', $value: { value, unit: 'ms' } })),
    easing: { standard: { $type: 'cubicBezier', $value: EASING } },
  };
}
