import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, waitFor } from '@storybook/test';
import type { ReactNode } from 'react';
import { oneRendition } from '../../fixtures';
import { framed, inLayout, PATIENTLY } from '../../fixtures/frame';
import { usePlayerCue } from '../../player';
import { Overture, type OvertureProps } from './Overture';

/** At no speed at all, so that there is one picture. */
function Cued(props: OvertureProps): ReactNode {
  const video = usePlayerCue(oneRendition);
  const still = { muted: true, playbackRate: 0, defaultPlaybackRate: 0 };
  return <Overture {...props} video={video && Object.assign(video, still)} />;
}

const meta = {
  title: 'Player/Overture',
  component: Overture,
  parameters: { layout: 'fullscreen', ...framed },
  decorators: [inLayout('default')],
  args: { onUnderWay: fn() },
  render: (args) => <Cued {...args} />,
} satisfies Meta<typeof Overture>;
export default meta;

export const Starting: StoryObj<typeof meta> = {
  // Unlike a play function, this runs in every language.
  experimental_afterEach: ({ args, canvasElement }) =>
    waitFor(async () => {
      const video = canvasElement.querySelector('video');
      await expect(video).toMatchObject({ paused: false, readyState: 4 });
      await expect(args.onUnderWay).toHaveBeenCalledOnce();
    }, PATIENTLY),
};
