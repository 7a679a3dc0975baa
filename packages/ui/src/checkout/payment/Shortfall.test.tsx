/** @jest-environment jsdom */
import { wholeTokens } from '@houselights/contracts/money';
import { afterEach, expect, test } from '@jest/globals';
import { cleanup, render, screen } from '@testing-library/react';
import { DisplayProvider, HouselightsProvider } from '../../theme';
import { Shortfall } from './Shortfall';

const prices = { tokenUsd: 0.05, bnbUsd: 600, change24hPercent: 0 };
const HREF = '/buy-token?returnTo=%2Fupgrade';

afterEach(cleanup);

test.each([
  ['a single unit', 1n, prices, `${HREF}&amount=1`],
  ['an exact $100', wholeTokens(2000), prices, `${HREF}&amount=100`],
  ['a unit over $100', wholeTokens(2000) + 1n, prices, `${HREF}&amount=101`],
  ['more than one top-up', wholeTokens(1e6), prices, `${HREF}&amount=1000`],
  ['an unknown price', 1n, null, HREF],
])('the top-up link for %s', (_name, missing, known, href) => {
  render(
    <HouselightsProvider>
      <DisplayProvider prices={known}>
        <Shortfall missing={missing} topUpHref={HREF} />
      </DisplayProvider>
    </HouselightsProvider>,
  );
  expect(screen.getByRole('link').getAttribute('href')).toBe(href);
});
