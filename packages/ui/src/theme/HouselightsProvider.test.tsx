/** @jest-environment jsdom */
import { afterEach, expect, test } from '@jest/globals';
import { cleanup, render, screen } from '@testing-library/react';
import { Chip } from '../primitives';
import { colorsFor, createHouselightsTheme, fonts, HouselightsProvider } from '.';

afterEach(cleanup);

function chipUnder(MuiChip) {
  render(
    <HouselightsProvider theme={{ components: { MuiChip } }}>
      <Chip onClick={() => undefined}>Jazz</Chip>
    </HouselightsProvider>,
  );
  return getComputedStyle(screen.getByRole('button'));
}

test.each([
  ['an object', { styleOverrides: { root: { minHeight: 70 } } }],
  ['a function', { styleOverrides: { root: () => ({ minHeight: 70 }) } }],
  ['a variant', { variants: [{ props: { clickable: true }, style: { minHeight: 70 } }] }],
  [
    'a variant of a slot',
    { styleOverrides: { root: { variants: [{ props: {}, style: { minHeight: 70 } }] } } },
  ],
])('an override given as %s beats our variant and keeps our other styles', (_, MuiChip) => {
  const { minHeight, fontWeight } = chipUnder(MuiChip);
  expect({ minHeight, fontWeight }).toEqual({ minHeight: '70px', fontWeight: '600' });
});

test('default props are added to ours', () => {
  const theme = createHouselightsTheme(undefined, {
    components: { MuiButton: { defaultProps: { variant: 'text', size: 'large' } } },
  });
  expect(theme.components.MuiButton.defaultProps).toEqual({
    variant: 'text',
    size: 'large',
    disableElevation: true,
  });
  expect(createHouselightsTheme().components.MuiButton.defaultProps.variant).toBe('contained');
});

test('a palette colours both modes and our variables, and a mode’s own palette wins', () => {
  const { dark, light } = createHouselightsTheme(undefined, {
    palette: { primary: { main: '#102a72' } },
    colorSchemes: { dark: { palette: { primary: { main: 'rgb(160, 200, 255)' } } } },
  }).colorSchemes;
  expect(light.color).toMatchObject({ accent: '#102a72', onAccent: '#fff' });
  expect(light.color.accentHover).not.toBe(colorsFor('light').accentHover);
  expect(light.color.accentSoft).toContain('#102a72');
  expect(dark.palette.primary.main).toBe('rgb(160, 200, 255)');
  expect(dark.color.accent).toBe('rgb(160, 200, 255)');
  expect(dark.color.danger).toBe(colorsFor('dark').danger);
  expect(dark.palette.background.default).toBe(colorsFor('dark').background);
});

test('a font family replaces the body face, and a variant keeps what is not given', () => {
  const theme = createHouselightsTheme(undefined, {
    typography: { fontFamily: 'Georgia', h2: { fontWeight: 300 } },
  });
  const { body1, button, h2 } = theme.typography;
  expect(theme.generateStyleSheets()[0][':root']['--hl-family-body']).toBe('Georgia');
  expect([body1.fontFamily, button.fontFamily]).toEqual(['Georgia', 'Georgia']);
  expect(h2).toMatchObject({ fontFamily: fonts.display, fontWeight: 300 });
});
