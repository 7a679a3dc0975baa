import type { Device } from '@houselights/contracts/accounts';
import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { hoursFromNow } from '../../fixtures';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { DevicesSection } from './DevicesSection';

const device = (name: string, kind: Device['kind'], hours: number): Device => ({
  _id: kind,
  name,
  kind,
  current: hours === 0,
  createdAt: hoursFromNow(-900),
  lastSeenAt: hoursFromNow(hours),
});

const meta = {
  title: 'Accounts/DevicesSection',
  component: DevicesSection,
  args: {
    onRetry: fn(),
    onRevoke: fn(),
    devices: ready([
      device('Firefox on Windows', 'browser', 0),
      device('Safari on iPhone', 'phone', -5),
      device('Living-room TV', 'tv', -70),
    ]),
  },
} satisfies Meta<typeof DevicesSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Three: Story = {
  play: async ({ args }) => {
    await press('Log out Living-room TV');
    await called(args.onRevoke, 'tv');
  },
};

export const LoggingOneOut: Story = { args: { revokingId: 'tv' } };

export const Loading: Story = { args: { devices: LOADING } };

export const Failed: Story = { args: { devices: FAILED } };
