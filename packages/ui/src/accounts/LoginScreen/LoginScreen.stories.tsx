import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { refused, submits } from '../../fixtures/forms';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { LoginScreen } from './LoginScreen';

const meta = {
  title: 'Screens/Accounts/Login',
  component: LoginScreen,
  parameters: { layout: 'fullscreen' },
  args: { ...submits(), onFacebook: fn() },
} satisfies Meta<typeof LoginScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Demo: Story = {
  play: async ({ args }) => {
    await press('Log in');
    await see('Incorrect email format.', 'Password min length is 6 symbols.');
    await fill({ 'Email or user name': ' robin_ashby ', Password: 'encore!{Enter}' });
    await called(args.onSubmit, {
      emailOrName: 'robin_ashby',
      password: 'encore!',
      remember: true,
    });
    await press('Artist');
    await called(args.onSubmit, {
      emailOrName: 'artist@example.com',
      password: 'houselights',
      remember: true,
    });
  },
};

export const SessionEndedAndRefused: Story = {
  parameters: { site: { demo: null } },
  args: { errorCode: '401002', submission: refused('That email or password is not right.') },
  play: async () => {
    await see(/Your session has ended/);
    await expect(screen.queryByText('Continue with Facebook')).toBeNull();
  },
};
