import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn } from '@storybook/test';
import { countrySource, refused, submits } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { SignUpScreen } from './SignUpScreen';

const meta = {
  title: 'Screens/Accounts/Sign up',
  component: SignUpScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...submits(), ...countrySource, onFacebook: fn() },
} satisfies Meta<typeof SignUpScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

async function signUp(confirmation = 'encore!'): Promise<void> {
  await fill({
    Email: 'robin@example.com',
    'User name': 'robin_ashby',
    Month: 'April',
    Day: '9',
    Year: '1990',
  });
  await press('Female', 'radio');
  await fill({ Password: 'encore!', 'Confirm password': confirmation });
  await press(/I accept/, 'checkbox');
  await press('Create account');
}

export const Blank: Story = {};

export const Filled: Story = {
  play: async ({ args }) => {
    await signUp();
    await called(
      args.onSubmit,
      expect.objectContaining({
        birthDate: '1990-04-09',
        gender: 'female',
        country: 'US',
        terms: true,
      }),
    );
  },
};

export const AskingLess: Story = {
  parameters: { site: { unasked: ['birthDate', 'gender'] } },
  play: async ({ args }) => {
    await fill({ Email: 'robin@example.com', 'User name': 'robin_ashby' });
    await fill({ Password: 'encore!', 'Confirm password': 'encore!' });
    await press(/I accept/, 'checkbox');
    await press('Create account');
    await called(args.onSubmit, expect.objectContaining({ birthDate: '', gender: 'undisclosed' }));
  },
};

export const PasswordsDiffer: Story = {
  play: async () => {
    await signUp('encore?');
    await see('Password must match');
  },
};

export const EmailTaken: Story = {
  args: { submission: refused('That email already has an account.', 'email') },
  play: async () => {
    await signUp();
    await see('That email already has an account.');
  },
};
