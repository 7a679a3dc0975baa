import type { PlanStatus } from '@houselights/contracts/plans';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { LoginScreen } from '../accounts';
import { HomeScreen } from '../catalogue';
import { UpgradeScreen } from '../checkout';
import { concertHallBrand, home, hoursFromNow, inBrand, wordmarkBrand } from '../fixtures';
import { means } from '../fixtures/checkout';
import { submits } from '../fixtures/forms';
import { inLayout, ready } from '../fixtures/frame';

export default {
  title: 'Screens/Brands',
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

const homePage: StoryObj<typeof HomeScreen> = {
  decorators: [inLayout('default', '/')],
  args: { home: ready({ ...home, shelves: home.shelves.slice(0, 2) }), onRetry: fn() },
  render: (args) => <HomeScreen {...args} />,
};

const login: StoryObj<typeof LoginScreen> = {
  args: submits(),
  render: (args) => <LoginScreen {...args} />,
};

const failedRenewal: StoryObj<typeof UpgradeScreen> = {
  decorators: [inLayout('minimal')],
  args: {
    ...submits(),
    ...means,
    onRetry: fn(),
    onCancel: fn(),
    subscription: ready<PlanStatus>({
      dateEnd: hoursFromNow(52),
      canceled: false,
      subscriptionType: { _id: 'onyx', title: 'Month' },
      period: 'Month',
      renewsBy: 'card',
      renewalFailed: true,
      overdue: true,
      renewal: { period: 'Month', method: 'card', at: hoursFromNow(-20), problem: 'card' },
    }),
  },
  render: (args) => <UpgradeScreen {...args} />,
};

export const ConcertHallHome: typeof homePage = {
  ...homePage,
  parameters: inBrand(concertHallBrand),
  play: async ({ canvasElement }) => {
    await expect(getComputedStyle(canvasElement).fontFamily).toMatch(/^"Source Serif 4/);
    // Circles, such as portraits, stay round.
    const rounded = [...canvasElement.querySelectorAll('*')].filter((element) =>
      /[1-9][\d.]*px/.test(getComputedStyle(element).borderRadius),
    );
    await expect(rounded.map(({ outerHTML }) => outerHTML.slice(0, 120))).toEqual([]);
  },
};
export const ConcertHallLogin: typeof login = { ...login, parameters: inBrand(concertHallBrand) };
export const ConcertHallFailedRenewal: typeof failedRenewal = {
  ...failedRenewal,
  parameters: inBrand(concertHallBrand),
};

export const WordmarkHome: typeof homePage = {
  ...homePage,
  parameters: inBrand(wordmarkBrand),
  play: async () => expect(screen.getByRole('link', { name: 'Nightjar' })).toHaveTextContent(/^$/),
};
export const WordmarkLogin: typeof login = { ...login, parameters: inBrand(wordmarkBrand) };
export const WordmarkFailedRenewal: typeof failedRenewal = {
  ...failedRenewal,
  parameters: inBrand(wordmarkBrand),
};
