import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, waitFor } from '@storybook/test';
import type { ReactNode } from 'react';
import { oneRendition } from '../../fixtures';
import { framed, inLayout, PATIENTLY } from '../../fixtures/frame';
import { usePlayerCue } from '../../player';
import { Overture, type OvertureProps } from './Overture';

/** An address of its own, or the next story's Player would take the cue over. */
const playback = { ...oneRendition, url: `${oneRendition.url}#cued` };

/** At no speed at all, so that there is one picture. */
function Cued(props: OvertureProps): ReactNode {
  const video = usePlayerCue(playback);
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
  play: ({ args }) => waitFor(() => expect(args.onUnderWay).toHaveBeenCalledOnce(), PATIENTLY),
  // Unlike a play function, this runs in every language.
  experimental_afterEach: ({ canvasElement }) =>
    waitFor(() => {
      const video = canvasElement.querySelector('video');
      if (!video || video.paused || video.readyState < video.HAVE_CURRENT_DATA)
        throw new Error('The clip has not started.');
    }, PATIENTLY),
};
