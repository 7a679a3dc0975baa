import type { Settings as SettingsData } from '@houselights/contracts/console';
import { OUTSIDE_LINKS } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { AuditLog, FailedJobs, Pages, Settings, Shelves } from '..';
import { tidewaterBrand } from '../../fixtures';
import { paged } from '../../fixtures/backstage';
import { click, createdAt, fetched, showing } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { called, fill, see } from '../../fixtures/keyboard';
import { ConsoleScreen } from './ConsoleScreen';

const meta = {
  title: 'Screens/Backstage/Console upkeep',
  component: ConsoleScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default', '/admin', true)],
  args: { section: 'overview', isAdmin: true, children: null },
} satisfies Meta<typeof ConsoleScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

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
  minimums: { userName: '6', password: '6', firstName: '3', lastName: '3', eventTitle: '3' },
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
