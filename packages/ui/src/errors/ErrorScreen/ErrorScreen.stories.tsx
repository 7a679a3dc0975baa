import type { Meta, StoryObj } from '@storybook/react';
import { fn } from '@storybook/test';
import { inLayout } from '../../fixtures/frame';
import { ErrorScreen } from './ErrorScreen';

const meta = {
  title: 'Screens/Errors',
  component: ErrorScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: { status: 404, onRetry: fn() },
} satisfies Meta<typeof ErrorScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotFound: Story = { args: { path: '/backstage' } };

export const Maintenance: Story = { args: { status: 500 } };
