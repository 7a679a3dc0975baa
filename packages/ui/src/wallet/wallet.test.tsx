/** @jest-environment jsdom */
import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { DEFAULT_SITE } from '@houselights/contracts/site';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { DisplayProvider, HouselightsProvider } from '../theme';
import { CoinList } from './CoinList/CoinList';
import { CopyButton } from './CopyButton/CopyButton';
import { ExternalWallets } from './ExternalWallets/ExternalWallets';
import { Figure } from './Figure/Figure';

const prices = { tokenUsd: 0.05, bnbUsd: 600, change24hPercent: 2.416 };
const balances = { tokenUnits: '1250509999999999999999', wei: '1234567891999999999' };

function show(node, environment = 'production') {
  const payments = { ...DEFAULT_SITE.payments, topUpMethods: ['bnb'] };
  render(
    <HouselightsProvider site={{ ...DEFAULT_SITE, environment, payments }}>
      {node}
    </HouselightsProvider>,
  );
}

/** A line as a screen reader gets it. */
function spoken(line) {
  const copy = line.cloneNode(true);
  copy.querySelectorAll('[aria-hidden]').forEach((part) => part.remove());
  return copy.textContent;
}

/** Each row's lines of text. */
const rows = () =>
  screen.getAllByRole('listitem').map((row) => [...row.querySelectorAll('p')].map(spoken));

afterEach(() => {
  cleanup();
  speakWith(() => undefined);
  jest.useRealTimers();
});

describe('the coins list', () => {
  test('shows tokens to 2 and 4 places and BNB to 9 and 2, rounded down', () => {
    show(<CoinList balances={balances} prices={prices} />);
    expect(rows()).toEqual([
      ['2.42%', '1,250.50', '$62.5254'],
      ['1.234567891', '$740.74'],
      ['0 GLOW', '$0'],
    ]);
  });

  test('adds the value in the viewer’s currency', () => {
    const currency = { id: 'EUR', value: 0.5, symbol: '€', name: 'Euro', lastSync: null };
    show(
      <DisplayProvider currency={currency}>
        <CoinList balances={balances} prices={prices} />
      </DisplayProvider>,
    );
    expect(rows().map((row) => row.at(-1))).toEqual(['≈ €31.26', '≈ €370.37', '$0']);
  });

  test('keeps every place of an empty wallet', () => {
    show(<CoinList balances={{ tokenUnits: '0', wei: '0' }} prices={prices} />);
    expect(rows().slice(0, 2)).toEqual([
      ['2.42%', '0.00', '$0.0000'],
      ['0.000000000', '$0.00'],
    ]);
  });

  test('is exact beyond what a float holds', () => {
    show(
      <CoinList
        balances={{ tokenUnits: '9007199254740993010000000000000000', wei: '0' }}
        prices={prices}
      />,
    );
    expect(rows()[0][1]).toBe('9,007,199,254,740,993.01');
  });

  test('shows dots for just what is still loading', () => {
    show(<CoinList balances={null} prices={prices} />);
    expect(rows().slice(0, 2)).toEqual([
      ['2.42%', '...', '...'],
      ['...', '...'],
    ]);
    cleanup();
    show(<CoinList balances={balances} prices={null} />);
    expect(rows().slice(0, 2)).toEqual([
      ['...', '1,250.50', '...'],
      ['1.234567891', '...'],
    ]);
    cleanup();
    show(<CoinList balances={balances} prices={{ ...prices, bnbUsd: null }} />);
    expect(rows().slice(0, 2)).toEqual([
      ['2.42%', '1,250.50', '$62.5254'],
      ['1.234567891', '...'],
    ]);
  });

  test.each([
    [0.01, '0.01%', 'Up', 'success'],
    [0, '0.00%', 'Down', 'error'],
    [-7.5, '-7.50%', 'Down', 'error'],
  ])(
    'a change of %d reads %s, points %s and is coloured %s',
    (change24hPercent, text, name, tone) => {
      show(<CoinList balances={balances} prices={{ ...prices, change24hPercent }} />);
      const line = screen.getByRole('img', { name }).parentElement;
      expect([line.textContent, getComputedStyle(line).color]).toEqual([
        text,
        expect.stringContaining(`palette-${tone}-main`),
      ]);
    },
  );
});

test.each([
  ['$62.5254', '54'],
  ['+0.250000000 BNB', '0000000'],
  ['0.001234567', '34567'],
  ['0.000000000', '0000000'],
  ['≈ 29,998.000000011117116443 GLOW', '0000011117116443'],
  ['1,250.50 GLOW', undefined],
  ['Every 3 Months', undefined],
])('the figure %s is seen and read whole, with %s quieter', (text, quiet) => {
  show(<Figure>{text}</Figure>);
  const seen = document.querySelector('[aria-hidden]') ?? document.body;
  expect([seen.textContent, spoken(document.body)]).toEqual([text, text]);
  expect(document.querySelector('[data-quiet]')?.textContent).toBe(quiet);
});

test.each([
  ['de', '1.250,5254\u00a0$', '1.250,5254\u00a0$', '54'],
  ['de', '0,001234567 BNB', '0,001234567 BNB', '34567'],
  ['fr', '−1\u202f250,5000 GLOW', '−1\u202f250,5000 GLOW', '00'],
  ['ar', '−\u200f62.5254\u00a0US$', '−62.5254\u00a0US$', '54'],
])(
  'in %s the figure %s runs left to right, with its last digits quieter',
  (tag, text, seen, quiet) => {
    const spokenIn = createVoice(tag);
    speakWith(() => spokenIn);
    render(<Figure>{text}</Figure>);
    expect(document.querySelector('[dir="ltr"]').textContent).toBe(seen);
    expect(document.querySelector('[data-quiet]').textContent).toBe(quiet);
  },
);

describe('external wallets', () => {
  test.each([
    ['production', 'https://bscscan.com/address/0xabc'],
    ['demo', 'https://testnet.bscscan.com/address/0xabc'],
  ])('in %s link to %s', (environment, href) => {
    show(<ExternalWallets wallets={[{ _id: '1', address: '0xabc' }]} />, environment);
    expect(screen.getByRole('link').href).toBe(href);
  });

  test('say so when there are none', () => {
    show(<ExternalWallets wallets={[]} />);
    expect(document.body.textContent).toBe('Not Connected');
  });
});

describe('the copy button', () => {
  const label = () => screen.getByRole('button').textContent;
  const press = () => act(async () => fireEvent.click(screen.getByRole('button')));
  const pass = (ms) => act(() => jest.advanceTimersByTime(ms));

  function showWith(clipboard) {
    jest.useFakeTimers();
    Object.assign(navigator, { clipboard });
    show(<CopyButton text="0xabc" what="address" />);
  }

  test('says Copied until 1500 ms after the last press', async () => {
    const writeText = jest.fn(async () => undefined);
    showWith({ writeText });
    await press();
    expect(writeText).toHaveBeenCalledWith('0xabc');
    pass(1000);
    await press();
    pass(1499);
    expect(label()).toBe('Copied address');
    pass(1);
    expect(label()).toBe('Copy address');
  });

  test.each([
    ['refuses', { writeText: () => Promise.reject(new Error('Denied')) }],
    ['is missing, as it is without HTTPS', undefined],
  ])('does not claim success when the clipboard %s', async (_, clipboard) => {
    showWith(clipboard);
    await press();
    expect(label()).toBe('Couldn’t copy address');
  });
});
