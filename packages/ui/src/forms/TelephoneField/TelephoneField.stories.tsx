import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent } from '@storybook/test';
import { atWidth, inForm } from '../../fixtures/fields';
import { tabTo } from '../../fixtures/keyboard';
import { TelephoneField } from './TelephoneField';

const meta = {
  title: 'Forms/TelephoneField',
  component: TelephoneField,
  decorators: [inForm, atWidth(400)],
  args: { name: 'telephone', country: 'GB' },
} satisfies Meta<typeof TelephoneField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const WithCountryCodeAdded: Story = {
  parameters: { field: { value: '020 7946 0123' } },
  play: async () => {
    const field = screen.getByLabelText('Mobile number');
    await tabTo(field);
    await userEvent.tab();
    await expect(field).toHaveValue('+44 20 7946 0123');
  },
};
