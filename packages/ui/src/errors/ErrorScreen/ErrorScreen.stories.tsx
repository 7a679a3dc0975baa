import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, userEvent, within } from '@storybook/test';
import { inLayout } from '../../fixtures/frame';
import { ErrorScreen } from './ErrorScreen';

const meta = {
  title: 'Screens/Errors',
  component: ErrorScreen,
  parameters: { layout: 'fullscreen' },
  decorators: [inLayout('default')],
  args: { status: 404, path: '/backstage', onSearch: fn(), onRetry: fn() },
} satisfies Meta<typeof ErrorScreen>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotFound: Story = { name: '404' };

/** Opening the search calls off going home. */
export const NotFoundStaying: Story = {
  name: '404 after a search',
  args: { staying: true },
  play: async ({ canvasElement, args }) => {
    await userEvent.click(within(canvasElement).getByRole('button', { name: 'Search the site' }));
    await expect(args.onSearch).toHaveBeenCalledOnce();
    await expect(canvasElement).not.toHaveTextContent('redirected');
  },
};

export const Maintenance: Story = { name: '500 maintenance', args: { status: 500 } };
