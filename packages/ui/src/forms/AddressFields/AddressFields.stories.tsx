import { billingSchema } from '@houselights/contracts/schemas/billing';
import type { Meta, StoryObj } from '@storybook/react';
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
    await fill({ City: 'Ay', 'Mobile number': '555{Enter}' });
    await see(
      'The state field is required.',
      'The city must be at least 3 characters.',
      'The telephone must be at least 12 characters.',
    );
    await focused('State or region');
  },
};
