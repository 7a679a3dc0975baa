import type { Meta, StoryObj } from '@storybook/react';
import { inLayout } from '../../fixtures/frame';
import { DownloadScreen } from './DownloadScreen';

const meta = {
  title: 'Screens/Browse/Download',
  component: DownloadScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
} satisfies Meta<typeof DownloadScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const EveryApp: Story = {};

/** The operator has set no app’s link. */
export const NoApps: Story = { parameters: { site: { links: {} } } };
