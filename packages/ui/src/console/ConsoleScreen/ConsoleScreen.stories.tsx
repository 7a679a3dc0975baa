import type { Books, Settings as SettingsData } from '@houselights/contracts/console';
import { OUTSIDE_LINKS } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen, userEvent } from '@storybook/test';
import type { ReactNode } from 'react';
import {
  Applications,
  AuditLog,
  Charities,
  Codes,
  FailedJobs,
  Orders,
  Overview,
  Pages,
  Payouts,
  People,
  Reports,
  Settings,
  Shelves,
} from '..';
import { hoursFromNow, tidewaterBrand } from '../../fixtures';
import { coins, days, paged, summaries } from '../../fixtures/backstage';
import { submits } from '../../fixtures/forms';
import { framed, inLayout, ready } from '../../fixtures/frame';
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

const showing = (section: string, ...views: [ReactNode, ReactNode?]): Story => ({
  args: { section },
  render: (props) => (
    <ConsoleScreen {...props}>
      {views[0]}
      {views[1]}
    </ConsoleScreen>
  ),
});
const fetched = <T,>(data: T) => ({ value: ready(data), onRetry: fn() });
const click = async (name: string): Promise<void> =>
  userEvent.click(await screen.findByRole('button', { name }));
const createdAt = hoursFromNow(-5);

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

const shelf = { kind: 'video', sort: '', category: '', published: true } as const;

export const HomeShelves: Story = showing(
  'shelves',
  <Shelves
    {...fetched([
      { ...shelf, _id: 'a', title: 'Trending now', sort: 'popular' as const },
      { ...shelf, _id: 'b', title: 'Late sets', category: 'Jazz', published: false },
    ])}
    {...{ working: [], save: submits(), onShift: fn(), onDelete: fn() }}
  />,
);

export const WritingAPage: Story = {
  ...showing(
    'pages',
    <Pages
      {...fetched([{ slug: 'terms', title: 'Terms', body: 'Be kind.', published: true }])}
      working={[]}
      save={submits()}
      onDelete={fn()}
    />,
  ),
  play: async () => {
    await click('New page');
    await fill({ Title: 'House rules', Address: 'Terms', Text: '## No filming' });
    await click('Show how it reads');
    await click('Save');
    await see('Another page has that address.', 'No filming');
  },
};

const settings: SettingsData = {
  branding: { name: 'Houselights', brand: null },
  logo: { url: null },
  links: Object.fromEntries(
    OUTSIDE_LINKS.map((link) => [link, link === 'shop' ? 'https://shop.example' : '']),
  ) as SettingsData['links'],
  plans: { Month: '', Season: 'Early tickets', Year: 'Early tickets\nA signed poster' },
  minimums: { userName: '6', password: '6', firstName: '3', lastName: '3' },
  price: { source: 'fixed', usd: '0.05', coingeckoId: '' },
};
const branding = submits();

export const Rebranding: Story = {
  ...showing(
    'settings',
    <Settings
      {...fetched(settings)}
      branding={branding}
      logo={submits()}
      links={submits()}
      plans={submits()}
      minimums={submits()}
      price={submits()}
    />,
  ),
  play: async () => {
    const choose = (brand: object): Promise<void> =>
      userEvent.upload(
        screen.getByLabelText('Choose a brand file'),
        new File([JSON.stringify(brand)], 'brand.json'),
      );
    await choose({ version: 2 });
    await see(/is not a brand file/);
    await choose(tidewaterBrand);
    await see('Use the standard look');
    await click('Save branding');
    await called(branding.onSubmit, { name: 'Houselights', brand: tidewaterBrand });
  },
};

export const AFailedJob: Story = showing(
  'jobs',
  <FailedJobs
    working={[]}
    onRunAgain={fn()}
    records={paged([
      {
        _id: 'a',
        queue: 'mail',
        error: 'Invalid login: 535 Authentication failed',
        attempts: 9,
        failedAt: createdAt,
      },
    ])}
  />,
);

const act = (action: string, subject: string, finished = true) => ({
  _id: action,
  action,
  subject,
  finished,
  admin: 'house_manager',
  at: createdAt,
});

export const Audited: Story = showing(
  'audit',
  <AuditLog
    records={paged(
      [
        act('Publish article', 'Why we dim the lights'),
        act('Suspend a user', 'tout_99'),
        act('Refund an order', 'Deep End Tee', false),
      ],
      80,
    )}
  />,
);
