import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { refused, submits } from '../../fixtures/forms';
import { inLayout, LOADING, ready } from '../../fixtures/frame';
import { called, fill, press } from '../../fixtures/keyboard';
import { AccountScreen } from '../AccountScreen/AccountScreen';
import { TwoFactorSection } from './TwoFactorSection';

const secret = 'DEMOKEYDEMOKEY234567DEMOKEY23456';

const meta = {
  title: 'Screens/Accounts/Two-factor',
  component: TwoFactorSection,
  parameters: { layout: 'fullscreen' },
  decorators: [
    (Story) => (
      <AccountScreen tab="2fa">
        <Story />
      </AccountScreen>
    ),
    inLayout('default', '/user', true),
  ],
  args: {
    ...submits(),
    active: ready('EMAIL' as const),
    step: { name: 'overview' },
    onRetry: fn(),
    onSetUp: fn(),
    onDisable: fn(),
    backupCodesLeft: 7,
    onNewBackupCodes: fn(),
    onDone: fn(),
    onResend: fn(),
  },
} satisfies Meta<typeof TwoFactorSection>;
export default meta;
type Story = StoryObj<typeof meta>;

export const On: Story = {
  play: async ({ args }) => {
    await press('Change to authenticator app');
    await called(args.onSetUp, 'AUTHENTICATOR');
    await press('Turn off');
    await called(args.onDisable);
    await press('Get new codes');
    await called(args.onNewBackupCodes);
  },
};

export const SettingUpAnApp: Story = {
  args: {
    step: {
      name: 'code',
      provider: 'AUTHENTICATOR',
      authenticator: { secret, uri: `otpauth://totp/Houselights:robin?secret=${secret}` },
    },
  },
  play: async ({ args }) => {
    await fill({ '6-digit code': '287082{Enter}' });
    await called(args.onSubmit, '287082');
  },
};

export const BackupCodes: Story = {
  args: {
    step: {
      name: 'backupCodes',
      codes:
        'K7QM-2XWD 9RTB-4HNC P3VA-8EZF M6YU-5GJS W2DK-7QLX C8NH-3TRB F4ZE-9AVP S5JG-6UYM'.split(
          ' ',
        ),
    },
  },
  play: async ({ args }) => {
    await press('I have saved them');
    await called(args.onDone);
  },
};

export const Off: Story = { args: { active: ready(null), backupCodesLeft: null } };

export const EnteringAMailedCode: Story = { args: { step: { name: 'code', provider: 'EMAIL' } } };

export const WrongCode: Story = {
  args: { ...EnteringAMailedCode.args, submission: refused('That code is not right.') },
};

export const Loading: Story = { args: { active: LOADING } };
