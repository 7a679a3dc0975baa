import { EMAIL_NOT_CONFIRMED_MESSAGE } from '@houselights/contracts/signIn';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, screen } from '@storybook/test';
import { NOW } from '../../fixtures';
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

const live = { site: { demo: null } };

export const Blank: Story = {
  parameters: live,
  play: () => expect(screen.queryByText('Continue with Facebook')).toBeNull(),
};

export const Invalid: Story = {
  parameters: live,
  play: async () => {
    await press('Log in');
    await see('Incorrect email format.', 'Password min length is 6 symbols.');
  },
};

const typeIn = (): Promise<void> =>
  fill({ 'Email or user name': 'robin@example.com', Password: 'encore!' });

export const WrongPassword: Story = {
  parameters: live,
  args: { submission: refused('That email or password is not right.') },
  play: typeIn,
};

export const EmailNotConfirmed: Story = {
  parameters: live,
  args: { submission: refused(EMAIL_NOT_CONFIRMED_MESSAGE) },
  play: typeIn,
};

export const SessionEnded: Story = {
  parameters: live,
  args: { errorCode: '401002' },
  play: () => see(/Your session has ended/),
};

export const AccountDeleted: Story = { parameters: live, args: { accountDeleted: true } };

export const ForAShow: Story = {
  parameters: live,
  args: { destination: { title: 'Velvet Hours', startsAt: NOW } },
  play: () => see('Velvet Hours'),
};

export const AsAGuest: Story = { parameters: live, args: { guestEmail: 'robin@example.com' } };
