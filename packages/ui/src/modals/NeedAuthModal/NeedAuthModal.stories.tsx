import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { FacebookButton } from '../../accounts/FacebookButton/FacebookButton';
import { framed } from '../../fixtures/frame';
import { called, press } from '../../fixtures/keyboard';
import { NeedAuthModal } from './NeedAuthModal';

const meta = {
  title: 'Modals/NeedAuthModal',
  component: NeedAuthModal,
  subcomponents: { FacebookButton },
  parameters: { ...framed, site: { facebook: { appId: '1', version: 'v24.0', sdkUrl: '' } } },
  args: { onClose: fn(), onFacebook: fn() },
} satisfies Meta<typeof NeedAuthModal>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Shown: Story = {
  play: async ({ args }) => {
    await press('Continue with Facebook');
    await called(args.onFacebook);
    await press('LOG IN', 'link');
    await called(args.onClose, 'success');
  },
};

export const WithoutFacebook: Story = { parameters: { site: { facebook: null, demo: null } } };
