import type { Meta, StoryObj } from '@storybook/react';
import { asSection, click, fetched } from '../../fixtures/console';
import { submits } from '../../fixtures/forms';
import { framed, ready } from '../../fixtures/frame';
import { Charities } from './Charities';

const charity = { _id: 'a', title: 'Instruments for Schools', payee: 'instruments', listed: true };

const meta = {
  title: 'Console/Charities',
  component: Charities,
  decorators: [asSection],
  args: { ...fetched([charity]), save: submits() },
} satisfies Meta<typeof Charities>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Listed: Story = {};

export const Hidden: Story = { args: { value: ready([{ ...charity, listed: false }]) } };

export const AddingTheFirst: Story = {
  args: { value: ready([]) },
  parameters: framed,
  play: () => click('New charity'),
};
