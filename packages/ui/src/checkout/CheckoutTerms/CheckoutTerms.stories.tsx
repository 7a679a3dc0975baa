import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { called, see } from '../../fixtures/keyboard';
import { ownPages } from '../../fixtures/plans';
import { CheckoutTerms } from './CheckoutTerms';

const meta = {
  title: 'Checkout/CheckoutTerms',
  component: CheckoutTerms,
  parameters: { site: { pages: ownPages } },
  args: { box: { checked: false, onChange: fn() } },
} satisfies Meta<typeof CheckoutTerms>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithConsent: Story = {
  play: async ({ args }) => {
    await see('Right of withdrawal');
    await userEvent.click(screen.getByRole('checkbox'));
    await called(args.box?.onChange, true);
  },
};

export const LinksOnly: Story = { parameters: { site: { pages: { ...ownPages, consent: null } } } };
