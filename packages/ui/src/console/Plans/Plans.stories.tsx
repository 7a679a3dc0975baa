import type { EditablePlan } from '@houselights/contracts/membership';
import type { Meta, StoryObj } from '@storybook/react';
import { screen, userEvent } from '@storybook/test';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { called, see } from '../../fixtures/keyboard';
import { Plans } from './Plans';

const plain = { trialDays: '', retired: false, mayHost: false };
const balcony = { ...plain, name: 'Balcony', price: '6.00', months: '1', trialDays: '14' };
const plans: EditablePlan[] = [
  { period: 'Month', values: balcony, members: 214, onEarlierTerms: 37 },
  {
    period: 'Season',
    values: { ...plain, name: 'Stalls', price: '15.00', months: '3', retired: true },
    members: 1,
    onEarlierTerms: 0,
  },
  {
    period: 'Year',
    values: { ...plain, name: 'Backstage', price: '60.00', months: '6', mayHost: true },
    members: 12,
    onEarlierTerms: 0,
  },
];

const meta = {
  title: 'Console/Plans',
  component: Plans,
  decorators: [asSection],
  args: { ...fetched(plans), forms: { Month: submits(), Season: submits(), Year: submits() } },
} satisfies Meta<typeof Plans>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ThreePlans: Story = {
  play: async ({ args }) => {
    await see('214 members, 37 at an earlier price or term');
    const price = screen.getByDisplayValue('6.00');
    await userEvent.clear(price);
    await userEvent.type(price, '7.50');
    await click('Save Balcony');
    await called(args.forms.Month.onSubmit, { ...balcony, price: '7.50' });
  },
};
