import { expect, test } from '@jest/globals';
import { concertHallBrand, tidewaterBrand, wordmarkBrand } from '../fixtures/site';
import { washFor } from '../theme/brandStyles';
import { contrast, inkOn, mix } from '../theme/color';
import { colorsFor, DEFAULT_BRAND } from '../theme/tokens';
import { vars } from '../theme/vars';
import { contrastChecks, toCssVariables, toDesignTokens } from '.';

test.each([DEFAULT_BRAND, tidewaterBrand, concertHallBrand, wordmarkBrand])(
  'every pair of colours in a shipped brand meets AA',
  (brand) => {
    expect(contrastChecks(brand).filter(({ passes }) => !passes)).toEqual([]);
  },
);

test('a pale accent fails on paper, and only there', () => {
  const brand = { ...DEFAULT_BRAND, light: { ...DEFAULT_BRAND.light, accent: '#ffb547' } };
  const failures = contrastChecks(brand).filter(({ passes }) => !passes);
  expect(failures).toContainEqual(
    expect.objectContaining({ ink: 'accent', fill: 'background', ratio: 1.6 }),
  );
  expect(failures.filter(({ mode }) => mode === 'dark')).toEqual([]);
});

test('the style sheet declares every variable that a component reads, for each mode', () => {
  const [shared, dark, light] = toCssVariables(tidewaterBrand).split('\n\n');
  expect(shared).toContain(`${vars.radius.large.slice(4, -1)}: 4px;`);
  for (const [name, reference] of Object.entries(vars.color)) {
    expect(dark).toContain(
      `${reference.slice(4, -1)}: ${colorsFor('dark', tidewaterBrand)[name]};`,
    );
    expect(light).toContain(
      `${reference.slice(4, -1)}: ${colorsFor('light', tidewaterBrand)[name]};`,
    );
  }
});

test('design tokens carry typed values, with opacity apart from the colour', () => {
  expect(toDesignTokens()).toMatchObject({
    color: {
      dark: {
        accent: {
          $type: 'color',
          $value: { hex: '#ffb547', components: [1, 0.7098, 0.2784], alpha: 1 },
        },
        scrim: { $value: { hex: '#090706', alpha: 0.7804 } },
      },
    },
    radius: { medium: { $type: 'dimension', $value: { value: 12, unit: 'px' } } },
    type: { title: { $value: { fontFamily: '{family.display}', fontSize: { value: 44 } } } },
    family: { body: { $value: ['Inter Variable', 'system-ui', 'sans-serif'] } },
  });
});

test('a brand that names no text or status colours keeps those of the release', () => {
  expect(colorsFor('light', tidewaterBrand)).toMatchObject({
    text: '#1f1711',
    danger: '#b3231a',
    success: '#14663f',
    info: '#1f54ad',
    live: '#d7261b',
    onLive: '#ffffff',
  });
});

test('a brand’s own text and status colours are checked', () => {
  const brand = {
    ...DEFAULT_BRAND,
    dark: { ...DEFAULT_BRAND.dark, text: '#555555', warning: '#444400' },
  };
  const failing = contrastChecks(brand)
    .filter(({ passes }) => !passes)
    .map(({ ink }) => ink);
  expect(failing).toEqual(expect.arrayContaining(['text', 'textMuted', 'warning']));
});

test.each(['#000000', '#1c3678', '#777777', '#efe3c2'])(
  'words on a plan of %s read over any picture',
  (fill) => {
    for (const pixel of ['#000000', '#ffffff'])
      expect(contrast(inkOn(fill), mix(pixel, fill, washFor(fill) / 100))).toBeGreaterThanOrEqual(
        4.5,
      );
  },
);

test('both exports carry a brand’s typefaces and plans', () => {
  const body = { family: 'Canto', file: '/regular.woff2', boldFile: '/bold.woff2' };
  const brand = { ...concertHallBrand, typefaces: { ...concertHallBrand.typefaces, body } };
  const sheet = toCssVariables(brand);
  expect(sheet).toContain('--hl-family-display: "Playfair Display Variable", Georgia, serif;');
  expect(sheet).toContain('--hl-plan-Season-fill: #1c3678;');
  expect(sheet).toMatch(/font-family: "Canto"; font-weight: 550 900;.*url\("\/bold.woff2"\)/);
  expect(toDesignTokens(brand)).toMatchObject({
    family: { body: { $value: ['Canto', 'system-ui', 'sans-serif'] } },
    plan: { Year: { fill: { $value: { hex: '#efe3c2' } }, ink: { $value: { hex: '#000000' } } } },
  });
});
