import { billingSchema } from '@houselights/contracts/schemas/billing';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { countrySource, submits } from '../../fixtures/forms';
import { fill, focused, see } from '../../fixtures/keyboard';
import { Form } from '../Form/Form';
import { AddressFields } from './AddressFields';
import { addressDraft } from './addressDraft';

const meta = {
  title: 'Forms/AddressFields',
  component: AddressFields,
  args: { prefix: 'billing', ...countrySource },
} satisfies Meta<typeof AddressFields>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Invalid: Story = {
  render: (args) => (
    <div style={{ maxWidth: 560 }}>
      <Form
        {...submits()}
        schema={billingSchema()}
        initialValues={{
          ...addressDraft('billing'),
          ...addressDraft('shipping'),
          isSameAsBilling: true,
        }}
        submitLabel="Save"
      >
        <AddressFields {...args} />
      </Form>
    </div>
  ),
  play: async () => {
    await fill({ City: 'Ås', 'ZIP or postcode': '1430', 'Mobile number': '555{Enter}' });
    await see(
      'The state field is required.',
      'This is not a postcode of the chosen country, such as 95014.',
      'The telephone must be at least 12 characters.',
    );
    await focused('State or region');
  },
};

export const WithNoStateOrCity: Story = {
  render: (args) => (
    <div style={{ maxWidth: 560 }}>
      <Form
        {...submits()}
        schema={billingSchema()}
        initialValues={{
          ...addressDraft('billing', { billing_country: 'SG' }),
          ...addressDraft('shipping'),
          isSameAsBilling: true,
        }}
        submitLabel="Save"
      >
        <AddressFields {...args} />
      </Form>
    </div>
  ),
  play: async () => {
    await fill({ 'ZIP or postcode': '546080' });
    await expect(screen.queryByLabelText('State or region')).toBeNull();
  },
};
