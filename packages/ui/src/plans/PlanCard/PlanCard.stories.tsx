import { PLANS } from '@houselights/contracts/plans';
import type { ThemeOptions } from '@mui/material/styles';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { euro, hoursFromNow, site } from '../../fixtures';
import { atWidth } from '../../fixtures/fields';
import { called, press, see } from '../../fixtures/keyboard';
import { HouselightsProvider } from '../../theme';
import { PlanCard } from './PlanCard';

const meta = {
  title: 'Plans/PlanCard',
  component: PlanCard,
  decorators: [atWidth(346)],
  args: { plan: PLANS.Season, until: hoursFromNow(24 * 60), onChoose: fn(), onCancel: fn() },
} satisfies Meta<typeof PlanCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Onyx: Story = {
  args: { plan: PLANS.Month },
  play: async ({ args }) => {
    await press('Choose ONYX');
    await called(args.onChoose);
  },
};

export const Sapphire: Story = { args: { quiet: true } };

export const DiamondWithExtras: Story = {
  args: { plan: PLANS.Year, quiet: true, extras: ['Tickets a day early'] },
};

export const Current: Story = {
  args: { standing: 'current' },
  play: async ({ args }) => {
    await press('Cancel subscription');
    await called(args.onCancel);
  },
};

export const Cancelled: Story = { name: 'Cancelled plan card', args: { standing: 'cancelled' } };

export const RenewalFailed: Story = { args: { standing: 'unpaid', until: hoursFromNow(52) } };

export const GiftPlan: Story = {
  args: { plan: PLANS.Year, standing: 'gift', until: hoursFromNow(24 * 365) },
};

export const UpNext: Story = { args: { plan: PLANS.Month, standing: 'next' } };

export const Subscribing: Story = { args: { busy: true } };

export const InEuros: Story = {
  parameters: { display: { currency: euro } },
  play: () => see('$24.99', '≈ €22.99', '≈ 499.80 GLOW'),
};

const restyled: ThemeOptions = {
  components: {
    HlPlanCard: {
      defaultProps: { quiet: true },
      styleOverrides: {
        root: { borderRadius: 0 },
        stone: { padding: 40, backgroundColor: '#3b0a45', backgroundImage: 'none' },
      },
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
    const card = screen.getByRole('group');
    await expect(getComputedStyle(card).borderRadius).toBe('0px');
    await expect(card.firstElementChild).toHaveStyle({
      paddingTop: '40px',
      backgroundColor: '#3b0a45',
    });
    await expect(screen.getByRole('button')).toHaveClass('MuiButton-outlined');
  },
};
