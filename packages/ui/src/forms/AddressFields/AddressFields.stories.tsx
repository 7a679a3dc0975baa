import { billingSchema } from '@houselights/contracts/schemas/billing';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen } from '@storybook/test';
import { atWidth } from '../../fixtures/fields';
import { countrySource, submits } from '../../fixtures/forms';
import { focused, press, see } from '../../fixtures/keyboard';
import { Form } from '../Form/Form';
import { addressDraft } from './addressDraft';
import { AddressFields } from './AddressFields';

const meta = {
  title: 'Forms/AddressFields',
  component: AddressFields,
  decorators: [
    (Story, { parameters }) => (
      <Form
        {...submits()}
        schema={billingSchema()}
        initialValues={{
          ...addressDraft('billing', parameters.address),
          ...addressDraft('shipping'),
          isSameAsBilling: true,
        }}
        submitLabel="Save"
      >
        <Story />
      </Form>
    ),
    atWidth(560),
  ],
  args: { prefix: 'billing', ...countrySource },
} satisfies Meta<typeof AddressFields>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Invalid: Story = {
  parameters: { address: { billing_city: 'Ås', billing_zip: '1430', billing_telephone: '555' } },
  play: async () => {
    await press('Save');
    await see(
      'The state field is required.',
      'This is not a postcode of the chosen country, such as 95014.',
      'The telephone must be at least 12 characters.',
    );
    await focused('State or region');
  },
};

export const WithNoStateOrCity: Story = {
  parameters: { address: { billing_country: 'SG', billing_zip: '546080' } },
  play: () => expect(screen.queryByLabelText('State or region')).toBeNull(),
};
