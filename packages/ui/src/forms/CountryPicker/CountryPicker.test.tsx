/** @jest-environment jsdom */
import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { CountryPicker } from './CountryPicker';

const data = Object.entries({
  AT: 'Austria',
  AU: 'Australia',
  CI: 'Ivory Coast',
  DE: 'Germany',
  EG: 'Egypt',
  GB: 'United Kingdom',
  JP: 'Japan',
  NL: 'Netherlands',
  RU: 'Russia',
  TM: 'Turkmenistan',
  TR: 'Türkiye',
  UA: 'Ukraine',
  US: 'United States',
}).map(([code, name]) => ({ code, name }));

function show(language: string, value = 'AU') {
  const spoken = createVoice(language);
  speakWith(() => spoken);
  const onChange = jest.fn();
  render(
    <CountryPicker
      countries={{ status: 'ready', data }}
      onLoadCountries={() => undefined}
      value={value}
      onChange={onChange}
    />,
  );
  const input = screen.getByRole<HTMLInputElement>('combobox');
  act(() => input.focus());
  return { input, onChange };
}

const options = () => screen.queryAllByRole('option').map((option) => option.textContent);

afterEach(() => {
  cleanup();
  speakWith(() => undefined);
});

test('countries are named and sorted in the language in use', () => {
  const { input } = show('de', 'AT');
  expect(input.value).toBe('Österreich');
  fireEvent.keyDown(input, { key: 'ArrowDown' });
  expect(options().slice(0, 8)).toEqual([
    'Ägypten',
    'Australien',
    'Côte d’Ivoire',
    'Deutschland',
    'Japan',
    'Niederlande',
    'Österreich',
    'Russland',
  ]);
});

test.each([
  ['en', 'Deutschland', 'DE'],
  ['en', 'USA', 'US'],
  ['en', 'u.s.', 'US'],
  ['en', 'UK', 'GB'],
  ['en', 'Turkey', 'TR'],
  ['en', 'turkiye', 'TR'],
  ['en', "cote d'iv", 'CI'],
  ['en', 'россия', 'RU'],
  ['fr', 'Holland', 'NL'],
  ['fr', 'etats unis', 'US'],
  ['de', 'osterr', 'AT'],
  ['de', 'Germany', 'DE'],
  ['ja', 'どいつ', 'DE'],
  ['ar', 'المانيا', 'DE'],
  ['ar', '日本', 'JP'],
])('in %s, "%s" and Enter choose %s, as the API names it', (language, typed, code) => {
  const { input, onChange } = show(language);
  fireEvent.change(input, { target: { value: typed } });
  fireEvent.keyDown(input, { key: 'Enter' });
  expect(onChange.mock.calls).toEqual([[data.find((country) => country.code === code)]]);
});

test('a whole name comes before a beginning, and nonsense finds nothing', () => {
  const { input } = show('en');
  fireEvent.change(input, { target: { value: 'uk' } });
  expect(options()).toEqual(['United Kingdom', 'Ukraine']);
  fireEvent.change(input, { target: { value: 'xyzzy' } });
  expect(options()).toEqual([]);
});

test('the best match is chosen even when the present country matches too', () => {
  const { input, onChange } = show('en', 'UA');
  fireEvent.keyDown(input, { key: 'ArrowDown' });
  for (const value of ['u', 'uk']) fireEvent.change(input, { target: { value } });
  fireEvent.keyDown(input, { key: 'Enter' });
  expect(onChange.mock.calls).toEqual([[{ code: 'GB', name: 'United Kingdom' }]]);
});
