import type { Meta, StoryObj } from '@storybook/react';
import { fn, screen, userEvent } from '@storybook/test';
import { user } from '../../fixtures';
import { IDLE, refused, submits, SUCCEEDED } from '../../fixtures/forms';
import { FAILED, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { ProfileSection } from './ProfileSection';

const saved = {
  email: user.email,
  userName: user.userName,
  firstName: 'Robin',
  lastName: 'Ashby',
  birthDate: '1990-04-09',
  gender: 'female',
} as const;
const nameless = { ...saved, firstName: '', lastName: '' };

const meta = {
  title: 'Accounts/ProfileSection',
  component: ProfileSection,
  args: {
    ...submits(),
    user,
    profile: ready(saved),
    onRetry: fn(),
    avatarUpload: IDLE,
    onAvatarChosen: fn(),
  },
} satisfies Meta<typeof ProfileSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filled: Story = {
  play: async ({ args }) => {
    await fill({ 'First name': 'Robyn{Enter}' });
    await called(args.onSubmit, { ...saved, firstName: 'Robyn' });
    const picture = new File(['x'], 'me.png', { type: 'image/png' });
    await userEvent.upload(screen.getByLabelText('Change picture'), picture);
    await called(args.onAvatarChosen, picture);
  },
};

export const NameTooShort: Story = {
  play: async () => {
    await fill({ 'First name': 'Ro{Enter}' });
    await see('First name must be at least 3 characters.');
  },
};

export const Saved: Story = { args: { submission: SUCCEEDED } };

export const PictureRefused: Story = {
  args: { avatarUpload: refused('That file is not a picture.') },
};

export const NoName: Story = {
  args: { profile: ready(nameless) },
  play: async ({ args }) => {
    await fill({ 'User name': 'second-row{Enter}' });
    await called(args.onSubmit, { ...nameless, userName: 'second-row' });
  },
};

export const PendingEmail: Story = {
  args: {
    emailChange: {
      pending: { from: user.email, to: 'robin@new.example.test' },
      submission: IDLE,
      onResend: fn(),
      onCancel: fn(),
    },
  },
  play: async ({ args }) => {
    await press('Cancel the change');
    await called(args.emailChange?.onCancel);
  },
};

export const Loading: Story = { args: { profile: LOADING } };

export const Failed: Story = { args: { profile: FAILED } };
