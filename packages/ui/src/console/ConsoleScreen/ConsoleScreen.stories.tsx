import type { Books } from '@houselights/contracts/console';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent, within } from '@storybook/test';
import {
  Applications,
  Charities,
  Codes,
  HeldShows,
  Orders,
  Overview,
  Payouts,
  People,
  Reports,
  SiteRevenue,
} from '..';
import { hoursFromNow } from '../../fixtures';
import { coins, days, paged, summaries } from '../../fixtures/backstage';
import { click, createdAt, fetched, showing } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { FAILED, framed, inLayout, LOADING } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { ConsoleScreen } from './ConsoleScreen';

const meta = {
  title: 'Screens/Backstage/Console',
  component: ConsoleScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/admin', true)],
  args: { section: 'overview', isAdmin: true, children: null },
} satisfies Meta<typeof ConsoleScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

const holding = { treasury: '0', unswept: '0', inFlight: '0', difference: '0' };
const books: Books = {
  faults: [],
  chain: {
    agrees: true,
    block: 48_210,
    treasuryAddress: '0xAaaa1111222233334444555566667777888890Bb',
    assets: [
      { ...holding, asset: 'token', ledger: coins(250_000) },
      { ...holding, asset: 'bnb', ledger: coins(3) },
    ],
    floatUnits: coins(8400),
    gasWei: coins(1),
    openWithdrawals: 2,
    faults: [],
    warnings: ['The float is down to 8,400 GLOW. Send more to the treasury.'],
  },
};
const overview = {
  days,
  revenue: { tokenUnits: coins(14_280), cents: 231_950 },
  floatUnits: coins(8400),
  floatIsLow: true,
  waiting: { applications: 1, reports: 2, orders: 3, jobs: 0 },
};

export const LowFloat: Story = showing(
  'overview',
  <Overview {...fetched(overview)} books={fetched(books)} span={30} onSpan={fn()} />,
);

export const LoadingAndFailed: Story = showing(
  'people',
  <People working={[]} onSuspend={fn()} records={paged<never>(LOADING)} />,
  <Payouts payout={submits()} records={paged<never>(FAILED)} />,
);

export const NotAnAdmin: Story = { args: { isAdmin: false } };

const decision = submits();
const application = {
  _id: 'a',
  title: 'Ashby',
  urlId: 'ashby',
  category: 'Folk',
  bio: 'Songs about rivers.',
  website: 'https://ashby.example',
  userName: 'ashby_sings',
  email: 'ashby@example.com',
  status: 'pending',
  createdAt,
} as const;

export const Approving: Story = {
  ...showing('applications', <Applications decision={decision} records={paged([application])} />),
  parameters: framed,
  play: async () => {
    await click('Approve');
    await fill({ 'Give a plan, so that they can go live': 'Month' });
    await click('Approve');
    await called(decision.onSubmit, { id: 'a', approve: true, plan: 'Month', note: '' });
  },
};

const report = {
  subject: 'comment',
  itemTitle: 'Why we dim the lights',
  href: '/blog/1',
  note: '',
  reporter: 'robin_watches',
  createdAt,
} as const;
const onTakeDown = fn();

export const Reported: Story = {
  ...showing(
    'reports',
    <Reports
      working={[]}
      onTakeDown={onTakeDown}
      onDismiss={fn()}
      records={paged([
        {
          ...report,
          _id: 'a',
          status: 'open',
          reason: 'spam',
          note: 'Looks like a scam.',
          comment: { author: 'tout_99', message: 'Half-price tickets, message me!' },
        },
        {
          ...report,
          _id: 'b',
          status: 'dismissed',
          reason: 'rights',
          subject: 'item',
          comment: null,
        },
      ])}
    />,
  ),
  play: async () => {
    await click('Take down');
    await see('Take down this comment?');
    await expect(onTakeDown).not.toHaveBeenCalled();
    await click('Take down');
    await called(onTakeDown, 'a');
  },
};

const person = (userName: string, fields = {}) => ({
  _id: userName,
  userName,
  email: `${userName}@example.com`,
  avatarColor: '#245fa6',
  role: 'user' as const,
  isArtist: false,
  suspended: false,
  createdAt,
  ...fields,
});

export const FindingPeople: Story = showing(
  'people',
  <People
    working={[]}
    onSuspend={fn()}
    records={paged([
      person('maraquill', { isArtist: true }),
      person('tout_99', { suspended: true }),
      person('house_manager', { role: 'admin' }),
    ])}
  />,
);

const sale = {
  buyer: 'robin_watches',
  charge: { method: 'card', cents: 3500 },
  status: 'paid',
  shipment: null,
  alert: null,
  createdAt,
} as const;

const onDecide = fn();
export const HeldShow: Story = {
  ...showing(
    'orders',
    <Orders
      working={[]}
      onRefund={fn()}
      onShip={fn()}
      records={paged([{ ...sale, _id: 'a', title: 'Loud on Purpose' }])}
      held={
        <HeldShows
          {...fetched([
            {
              _id: 's',
              title: 'Loud on Purpose',
              host: 'wren_hollow',
              hostSuspended: false,
              airedS: 6,
              tickets: 212,
            },
          ])}
          working={[]}
          onDecide={onDecide}
        />
      }
    />,
  ),
  play: async () => {
    await click('Refund everyone');
    await userEvent.click(
      within(await screen.findByRole('dialog')).getByRole('button', { name: 'Refund everyone' }),
    );
    await called(onDecide, 's', 'refund');
  },
};

export const OrdersToShip: Story = showing(
  'orders',
  <Orders
    working={[]}
    onRefund={fn()}
    onShip={fn()}
    records={paged([
      {
        ...sale,
        _id: 'a',
        title: 'Deep End Tee',
        shipment: { size: 'M', address: 'Robin Avery, 12 Canal Street, Portland, OR 97201, US' },
      },
      { ...sale, _id: 'p', title: 'Blue Room', refunded: { method: 'card', cents: 400 } },
      { ...sale, _id: 'b', title: 'Loud on Purpose', alert: 'disputed' },
      {
        ...sale,
        _id: 'c',
        title: 'Velvet Hours',
        status: 'refunded',
        charge: { method: 'tokens', tokenUnits: coins(100) },
      },
    ])}
  />,
);

export const Owed: Story = showing(
  'payouts',
  <Payouts payout={submits()} records={paged([{ ...person('maraquill'), cents: 18_340 }])} />,
  <Charities
    {...fetched([
      { _id: 'a', title: 'Instruments for Schools', payee: 'instruments', listed: true },
    ])}
    save={submits()}
  />,
);

const onCollect = fn();

export const CollectingRevenue: Story = {
  ...showing(
    'payouts',
    <Payouts payout={submits()} records={paged([])} />,
    <SiteRevenue
      {...fetched({ token: coins(8420), bnb: '0' })}
      working={[]}
      onCollect={onCollect}
    />,
  ),
  async play() {
    await click('Refill the float');
    await see('Put 8,420.00 GLOW in the float?');
    await click('Refill the float');
    await expect(onCollect).toHaveBeenCalledWith({
      asset: 'token',
      units: coins(8420),
      to: 'float',
    });
  },
};

export const RevenueShortAfterRefunds: Story = {
  ...showing(
    'payouts',
    <SiteRevenue
      {...fetched({
        token: coins(30),
        bnb: '0',
        kept: { token: coins(30), bnb: '0' },
        short: { token: coins(50), bnb: '0' },
      })}
      working={[]}
      onCollect={onCollect}
    />,
  ),
  async play() {
    await see(/Refunds have left the site 50\.00 GLOW short of what users hold/);
  },
};

export const IssuingACode: Story = {
  ...showing(
    'codes',
    <Codes
      working={[]}
      issue={submits()}
      onEnd={fn()}
      prizes={{ ...paged(summaries), kind: 'video', onKind: fn() }}
      records={paged([
        {
          _id: 'OPENINGNIGHT',
          reward: '250 GLOW',
          uses: 41,
          maxUses: 100,
          expiresAt: hoursFromNow(90),
          expired: false,
        },
      ])}
    />,
  ),
  parameters: framed,
  play: async () => {
    await click('New code');
    await fill({ Amount: '50', 'Code (optional)': 'abc' });
    await click('Issue code');
    await see(/it could be guessed/);
  },
};
