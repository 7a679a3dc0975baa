/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { Channel } from 'storybook/internal/channels';
import {
  FORCE_REMOUNT,
  GLOBALS_UPDATED,
  STORY_FINISHED,
  UPDATE_GLOBALS,
} from 'storybook/internal/core-events';

/** Storybook's preview as it starts: on its own, or in a frame of the Docs page with this channel. */
async function openPreview(page?: Channel) {
  jest.resetModules();
  const block = document.createElement('div');
  block.setAttribute('data-story-block', 'true');
  const frame = block.appendChild(document.createElement('iframe'));
  Object.defineProperty(window, 'frameElement', { configurable: true, value: page && frame });
  const send = jest.fn();
  const channel = new Channel({ transport: { send, setHandler: () => undefined } });
  const renderOptions = { autoplay: true };
  (await import('storybook/internal/preview-api')).addons.setChannel(channel);
  Object.assign(window, {
    __STORYBOOK_ADDONS_CHANNEL__: page ?? channel,
    __STORYBOOK_PREVIEW__: { currentRender: { renderOptions } },
  });
  const { allowPlay, joinFrames } = await import('../../../.storybook/toolbar/frames');
  joinFrames(channel);
  return { allowPlay, channel, renderOptions, send };
}

test('a frame on a Docs page follows the toolbar, sends nothing back and does not play', async () => {
  const page = new Channel({});
  const { allowPlay, channel, renderOptions, send } = await openPreview(page);
  page.emit(GLOBALS_UPDATED, { globals: { mode: 'light' } });
  allowPlay('story', true);
  expect(channel.last(UPDATE_GLOBALS)).toEqual([{ globals: { mode: 'light' } }]);
  expect(send).not.toHaveBeenCalled();
  expect(renderOptions.autoplay).toBe(false);
});

test('a story that was held back is mounted again once it may play', async () => {
  const { allowPlay, channel, renderOptions } = await openPreview();
  for (const allowed of [true, false]) {
    allowPlay('story', allowed);
    channel.emit(STORY_FINISHED);
    expect(renderOptions.autoplay).toBe(allowed);
    expect(channel.last(FORCE_REMOUNT)).toBeUndefined();
  }
  allowPlay('story', true);
  channel.emit(STORY_FINISHED);
  expect(renderOptions.autoplay).toBe(true);
  expect(channel.last(FORCE_REMOUNT)).toEqual([{ storyId: 'story' }]);
});
