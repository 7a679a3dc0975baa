import type { ThemeOptions } from '@mui/material/styles';
import { Box, Sparkle } from 'lucide-react';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { site } from '../../fixtures';
import { inList, onCard } from '../../fixtures/fields';
import { see } from '../../fixtures/keyboard';
import { HouselightsProvider } from '../../theme';
import { WalletRow } from './WalletRow';

const meta = {
  title: 'Wallet/Wallet row',
  component: WalletRow,
  decorators: [inList, onCard(340)],
  args: {
    icon: <Sparkle />,
    lit: true,
    name: 'GLOW',
    change: 2.41,
    amount: '1,250.50',
    value: '$62.5250',
  },
  argTypes: { icon: { control: false } },
} satisfies Meta<typeof WalletRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rising: Story = {};

export const Falling: Story = {
  name: 'Falling wallet row',
  args: { change: -7.5, value: '$57.8356' },
};

export const Unchanged: Story = { args: { change: 0 } };

export const Loading: Story = { args: { change: null, amount: '...', value: '...' } };

export const LongFigure: Story = {
  args: {
    icon: <Box />,
    lit: false,
    name: 'BNB',
    change: undefined,
    amount: '1.234567891',
    value: '$740.74',
  },
  play: async () => {
    getSelection()?.selectAllChildren(screen.getByRole('listitem'));
    await expect(String(getSelection()).match(/1\.\d+/g)).toEqual(['1.234567891']);
    getSelection()?.removeAllRanges();
  },
};

const restyled: ThemeOptions = {
  components: {
    HlWalletRow: {
      defaultProps: { local: '€57.52' },
      styleOverrides: { root: { paddingBlock: 24 }, coin: { borderRadius: 4 } },
    },
  },
};

export const RestyledByTheTheme: Story = {
  decorators: [
    (Story) => (
      <HouselightsProvider site={site} theme={restyled}>
        <Story />
      </HouselightsProvider>
    ),
  ],
  play: async () => {
    const row = screen.getByRole('listitem');
    await expect(getComputedStyle(row).paddingTop).toBe('24px');
    await expect(row.firstElementChild).toHaveStyle({ borderRadius: '4px' });
    await see('≈ €57.52');
  },
};
