import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { submits } from '../../fixtures/forms';
import { fill } from '../../fixtures/keyboard';
import { FileButton } from '../FileButton/FileButton';
import { Form } from '../Form/Form';
import { Select } from '../Select/Select';
import { SelectField } from '../SelectField/SelectField';
import { TelephoneField } from '../TelephoneField/TelephoneField';
import { CodeField } from './CodeField';
import { object } from 'yup';

const meta = {
  title: 'Forms/CodeField',
  component: CodeField,
  subcomponents: { TelephoneField, SelectField, Select, FileButton },
  args: { name: 'otp', label: 'One-time password', otp: true },
} satisfies Meta<typeof CodeField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithOtherInputs: Story = {
  render: (args) => (
    <div style={{ maxWidth: 360 }}>
      <Form
        {...submits()}
        schema={object()}
        initialValues={{ otp: '', code: 'encore-26', telephone: '', category: '' }}
        submitLabel={null}
      >
        <CodeField {...args} />
        <CodeField name="code" label="Redeem code" />
        <TelephoneField name="telephone" country="GB" />
        <SelectField
          name="category"
          label="Category"
          placeholder="Choose one"
          options={[{ value: 'jazz', label: 'Jazz' }]}
        />
        <Select
          label="Outside a form"
          value="all"
          onChange={fn()}
          options={[{ value: 'all', label: 'Everything' }]}
        />
        <FileButton accept="image/*" onChoose={fn()}>
          Choose a picture
        </FileButton>
      </Form>
    </div>
  ),
  play: async () => {
    await fill({
      'One-time password': '123 456',
      'Mobile number': '020 7946 0123',
      Category: 'Jazz',
    });
    await expect(screen.getByLabelText('One-time password')).toHaveValue('123456');
    await expect(screen.getByLabelText('Mobile number')).toHaveValue('+44 20 7946 0123');
  },
};
