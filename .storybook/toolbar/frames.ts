import type { Channel } from 'storybook/internal/channels';
import {
  FORCE_REMOUNT,
  RESET_STORY_ARGS,
  STORY_ARGS_UPDATED,
  STORY_FINISHED,
  UPDATE_GLOBALS,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import { addons } from 'storybook/internal/preview-api';
import { onSwitch, switchesOn, type Switches } from './switches';

/**
 * A Docs page shows a dialog in a frame of its own, which is a second Storybook preview that knows
 * nothing of the toolbar. This file makes it behave as part of the page.
 */

interface PreviewWindow {
  __STORYBOOK_ADDONS_CHANNEL__?: Channel;
  __STORYBOOK_PREVIEW__?: { currentRender?: { renderOptions?: { autoplay: boolean } } };
}

const block = window.frameElement?.closest('[data-story-block]');
const page = block ? (parent as PreviewWindow).__STORYBOOK_ADDONS_CHANNEL__ : undefined;

/** The switches of the Docs page around this frame, if there is one. */
export const inheritedSwitches: Switches | undefined = page && switchesOn(page);

/**
 * Called from a loader, it says whether the story may play. Stories on a Docs page do not, and those
 * in frames must not either: they would take the one keyboard from each other.
 */
export function allowPlay(storyId: string, allowed: boolean): void {
  const options = (window as PreviewWindow).__STORYBOOK_PREVIEW__?.currentRender?.renderOptions;
  if (!options) return;
  const held = !options.autoplay;
  options.autoplay = allowed && !page;
  if (!held || !options.autoplay) return;
  // A switch in the toolbar renders in place, and a story plays only as it mounts.
  const channel = addons.getChannel();
  channel.once(STORY_FINISHED, () => channel.emit(FORCE_REMOUNT, { storyId }));
}

export function joinFrames(channel: Channel): void {
  if (!page) return;

  // A frame reports to its parent as if that were Storybook's interface. The page would take a
  // switch echoed by the frame for a new one, and draw itself and its frames again without end.
  Object.assign(channel, { transports: [] });

  // Copied, so that Storybook sees plain objects of this window.
  const stop = onSwitch(page, (globals) =>
    channel.emit(UPDATE_GLOBALS, { globals: { ...globals } }),
  );
  const followControls = ({ storyId, args }: { storyId: string; args: object }): void => {
    if (block?.id !== `story--${storyId}--primary`) return;
    const values = Object.entries(args).filter(([, value]) => typeof value !== 'function');
    channel.emit(RESET_STORY_ARGS, { storyId });
    channel.emit(UPDATE_STORY_ARGS, { storyId, updatedArgs: Object.fromEntries(values) });
  };
  page.on(STORY_ARGS_UPDATED, followControls);
  addEventListener('pagehide', () => {
    stop();
    page.off(STORY_ARGS_UPDATED, followControls);
  });

  // A dialog takes the focus as it opens, which would scroll the page to it.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}
