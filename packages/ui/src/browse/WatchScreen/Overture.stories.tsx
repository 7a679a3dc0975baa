import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, waitFor } from '@storybook/test';
import { framed, inLayout, PATIENTLY } from '../../fixtures/frame';
import { Overture } from './Overture';

const meta = {
  title: 'Player/Overture',
  component: Overture,
  parameters: { layout: 'fullscreen', ...framed },
  decorators: [inLayout('default')],
  args: { onUnderWay: fn() },
} satisfies Meta<typeof Overture>;
export default meta;

/** The video has not come yet. After a moment it is waited for on its own page. */
export const Starting: StoryObj<typeof meta> = {
  play: ({ args }) => waitFor(() => expect(args.onUnderWay).toHaveBeenCalledOnce(), PATIENTLY),
};
