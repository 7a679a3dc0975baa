import { signUpSchema } from '@houselights/contracts/schemas/accounts';
import { DEFAULT_FIELD_MINIMUMS } from '@houselights/contracts/site';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, screen, userEvent } from '@storybook/test';
import { atWidth } from '../../fixtures/fields';
import { BUSY, countrySource, refused, submits } from '../../fixtures/forms';
import { focused, press, see, tabTo } from '../../fixtures/keyboard';
import { BirthDateField } from '../BirthDateField/BirthDateField';
import { CheckboxField } from '../CheckboxField/CheckboxField';
import { CountryField } from '../CountryField/CountryField';
import { PasswordField } from '../PasswordField/PasswordField';
import { RadioField } from '../RadioField/RadioField';
import { TextField } from '../TextField/TextField';
import { Form } from './Form';
import { FieldRow } from './layout';

const schema = signUpSchema(DEFAULT_FIELD_MINIMUMS);
const blank = {
  email: '',
  userName: '',
  birthDate: '',
  gender: '',
  password: '',
  confirmPassword: '',
  country: 'US',
  terms: false,
};

const meta = {
  title: 'Forms/Form',
  component: Form,
  subcomponents: { FieldRow },
  decorators: [atWidth(480)],
  args: {
    ...submits(),
    schema,
    initialValues: blank,
    submitLabel: 'Send',
    children: (
      <>
        <FieldRow>
          <TextField name="email" label="Email" type="email" autoComplete="email" />
          <TextField name="userName" label="User name" hint="Others see this." />
        </FieldRow>
        <BirthDateField name="birthDate" />
        <RadioField
          name="gender"
          label="Sex"
          options={[
            { value: 'female', label: 'Female' },
            { value: 'male', label: 'Male' },
          ]}
        />
        <CountryField name="country" {...countrySource} />
        <FieldRow>
          <PasswordField name="password" label="Password" autoComplete="new-password" />
          <PasswordField
            name="confirmPassword"
            label="Confirm password"
            autoComplete="new-password"
          />
        </FieldRow>
        <CheckboxField name="terms" label="I accept the terms" />
      </>
    ),
  },
  argTypes: { schema: { control: false }, children: { control: false } },
} satisfies Meta<typeof Form>;
export default meta;
type Story = StoryObj<typeof meta>;

const filled = {
  email: 'robin@example.com',
  userName: 'robin_ashby',
  birthDate: '1990-04-09',
  gender: 'female',
  password: 'encore!',
  confirmPassword: 'encore!',
  country: 'IE',
  terms: true,
};

export const Blank: Story = {};

export const Invalid: Story = {
  play: async ({ args }) => {
    await press('Send');
    await see(
      'Email is a required field.',
      'Username is required.',
      'Date of birth field is required.',
      'Sex field is required.',
      'Password min length is 6 symbols.',
      'Confirm password is a required field',
      'Terms of Services must be checked',
    );
    await focused('Email');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const Busy: Story = {
  args: { initialValues: filled, submission: BUSY },
  play: async ({ args }) => {
    await tabTo(screen.getByLabelText('Email'));
    await userEvent.keyboard('{Enter}');
    await expect(args.onSubmit).not.toHaveBeenCalled();
  },
};

export const RefusedByServer: Story = {
  args: { initialValues: filled, submission: refused('That user name is taken.', 'userName') },
  play: async () => {
    await focused('User name');
    await userEvent.keyboard('2');
    await expect(screen.queryByText('That user name is taken.')).toBeNull();
    await userEvent.keyboard('{Backspace}');
    await see('That user name is taken.');
  },
};

export const Saved: Story = {
  args: {
    initialValues: filled,
    compact: true,
    submitLabel: 'Save',
    submission: { status: 'succeeded', message: 'Your details are saved.' },
  },
};

export const NotSent: Story = {
  args: { initialValues: filled, submission: refused('The server did not answer. Try again.') },
};
