import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { coins } from '../../fixtures/backstage';
import { asSection, click, confirm, fetched } from '../../fixtures/console';
import { framed, ready } from '../../fixtures/frame';
import { called, see } from '../../fixtures/keyboard';
import { SiteRevenue } from './SiteRevenue';

const meta = {
  title: 'Console/SiteRevenue',
  component: SiteRevenue,
  decorators: [asSection],
  args: { ...fetched({ token: coins(8420), bnb: '0' }), working: [], onCollect: fn() },
} satisfies Meta<typeof SiteRevenue>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ToCollect: Story = {
  play: async ({ args }) => {
    await confirm('Refill the float');
    await called(args.onCollect, { asset: 'token', units: coins(8420), to: 'float' });
  },
};

export const ConfirmingARefill: Story = {
  parameters: framed,
  play: async () => {
    await click('Refill the float');
    await see('Put 8,420.00 GLOW in the float?');
  },
};

export const WithTax: Story = {
  args: { value: ready({ token: '0', bnb: '0', taxTokens: coins(190) }) },
  play: async ({ args }) => {
    await confirm('Move to my wallet');
    await called(args.onCollect, { asset: 'token', units: coins(190), to: 'wallet', tax: true });
  },
};

export const ShortAfterRefunds: Story = {
  args: {
    value: ready({
      token: coins(30),
      bnb: '0',
      kept: { token: coins(30), bnb: '0' },
      short: { token: coins(50), bnb: '0' },
    }),
  },
  play: () => see(/Refunds have left the site 50\.00 GLOW short of what users hold/),
};
