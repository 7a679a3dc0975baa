import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { BUSY, refused, submits, SUCCEEDED } from '../../fixtures/forms';
import { framed } from '../../fixtures/frame';
import { called, fill, press, see } from '../../fixtures/keyboard';
import { TwoFactorModal } from './TwoFactorModal';

const meta = {
  title: 'Modals/TwoFactorModal',
  component: TwoFactorModal,
  parameters: framed,
  args: { ...submits(), onClose: fn(), onResend: fn(), provider: 'EMAIL' },
} satisfies Meta<typeof TwoFactorModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByEmail: Story = {
  play: async ({ args }) => {
    await press('Resend code');
    await called(args.onResend);
  },
};

export const ByAuthenticator: Story = { args: { provider: 'AUTHENTICATOR' } };

export const CodeMissing: Story = {
  play: async () => {
    await press('Confirm');
    await see('The OTP code is a required field.');
  },
};

export const CodeTooShort: Story = {
  play: async () => {
    await fill({ '6-digit code': '12345{Enter}' });
    await see('Valid OTP must be a number with 6 digits');
  },
};

export const CodeEntered: Story = {
  play: async ({ args }) => {
    await fill({ '6-digit code': '123 456{Enter}' });
    await called(args.onSubmit, '123456');
  },
};

export const Checking: Story = { args: { submission: BUSY } };

export const CodeResent: Story = { args: { resend: SUCCEEDED } };

export const BackupCode: Story = {
  play: async () => {
    await press('Use a backup code');
    await see('Each backup code works once.');
  },
};

export const WrongCode: Story = {
  args: {
    provider: 'AUTHENTICATOR',
    submission: refused('Confirmation code is invalid. Please try the new code'),
  },
  play: () => see(/Confirmation code is invalid/),
};

export const WrongBackupCode: Story = {
  args: WrongCode.args,
  play: async ({ args }) => {
    await press('Use a backup code');
    await fill({ 'Backup code': 'k7qm-2xwd{Enter}' });
    await called(args.onSubmit, 'K7QM2XWD');
    await see(/This backup code is wrong or was already used/);
  },
};

export const WrongMailedCode: Story = {
  args: { ...WrongCode.args, provider: 'EMAIL' },
  play: () => see(/Confirmation code is invalid/, /We have emailed you a new code/),
};

export const ForAWithdrawal: Story = {
  args: { purpose: 'Withdraw 100 GLOW to 0x8ba1f109551bD432803012645Ac136ddd64DBA72' },
  play: () => see(/Withdraw 100 GLOW to 0x8ba1/),
};
