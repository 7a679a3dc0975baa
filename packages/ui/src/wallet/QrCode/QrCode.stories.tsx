import type { Meta, StoryObj } from '@storybook/react';
import { site } from '../../fixtures';
import { QrCode } from './QrCode';

const meta = {
  title: 'Wallet/QrCode',
  component: QrCode,
  args: { value: site.url, label: 'QR code of the site’s address' },
} satisfies Meta<typeof QrCode>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Address: Story = {};
