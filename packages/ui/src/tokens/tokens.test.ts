import { expect, test } from '@jest/globals';
import { tidewaterBrand } from '../fixtures/site';
import { colorsFor, DEFAULT_BRAND } from '../theme/tokens';
import { vars } from '../theme/vars';
import { contrastChecks, toCssVariables, toDesignTokens } from '.';

test.each([DEFAULT_BRAND, tidewaterBrand])(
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
