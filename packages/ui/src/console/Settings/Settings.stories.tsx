import type { Settings as SettingsData } from '@houselights/contracts/console';
import { OUTSIDE_LINKS } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { screen, userEvent } from '@storybook/test';
import { tidewaterBrand } from '../../fixtures';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { LOADING, ready } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { Settings } from './Settings';

const settings: SettingsData = {
  branding: { name: 'Houselights', brand: null },
  logo: { url: null },
  links: Object.fromEntries(
    OUTSIDE_LINKS.map((link) => [link, link === 'shop' ? 'https://shop.example' : '']),
  ) as SettingsData['links'],
  plans: { Month: '', Season: 'Early tickets', Year: 'Early tickets\nA signed poster' },
  minimums: { userName: '6', password: '6', firstName: '3', lastName: '3', eventTitle: '3' },
  price: { source: 'fixed', usd: '0.05', coingeckoId: '' },
  hosting: { who: 'artists', approval: true },
  consent: { text: '' },
};

const choose = (brand: object): Promise<void> =>
  userEvent.upload(
    screen.getByLabelText('Choose a brand file'),
    new File([JSON.stringify(brand)], 'brand.json'),
  );

const meta = {
  title: 'Console/Settings',
  component: Settings,
  decorators: [asSection],
  args: {
    ...fetched(settings),
    branding: submits(),
    logo: submits(),
    links: submits(),
    plans: submits(),
    minimums: submits(),
    price: submits(),
    hosting: submits(),
    consent: submits(),
  },
} satisfies Meta<typeof Settings>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = { tags: ['phone'] };

export const Rebranding: Story = {
  play: async ({ args }) => {
    await choose(tidewaterBrand);
    await see('Use the standard look');
    await click('Save branding');
    await called(args.branding.onSubmit, { name: 'Houselights', brand: tidewaterBrand });
  },
};

export const NotABrandFile: Story = {
  play: async () => {
    await choose({ version: 2 });
    await see(/is not a brand file/);
  },
};

export const MarketPrice: Story = {
  args: {
    value: ready<SettingsData>({
      ...settings,
      price: { source: 'coingecko', usd: '', coingeckoId: 'glow' },
    }),
  },
};

export const Loading: Story = { args: { value: LOADING } };
