import type { Meta, StoryObj } from '@storybook/react';
import { submits } from '../../fixtures/forms';
import { inLayout } from '../../fixtures/frame';
import { fill, focused, see } from '../../fixtures/keyboard';
import { UpdateUserInfoScreen } from './UpdateUserInfoScreen';

const meta = {
  title: 'Screens/Accounts/Update user info',
  component: UpdateUserInfoScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: { ...submits(), known: { birthDate: '1990-04-09', gender: 'male' } },
} satisfies Meta<typeof UpdateUserInfoScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Invalid: Story = {
  play: async () => {
    await fill({ Email: 'robin@', 'User name': 'robin{Enter}' });
    await see('Incorrect email format.', 'The user name must be at least 6 characters.');
    await focused('Email');
  },
};

export const PartlyKnown: Story = {};
