import type { Guide } from './guidance';

export const playerGuide: Guide = {
  'Player/Panorama': {
    use: 'To let people look around a place by dragging, keys, device motion or a headset.',
    avoid: 'For 360° video, use Player. For a flat photograph, use Picture.',
    do: 'Give it an equirectangular picture, twice as wide as it is tall.',
    dont: 'Don’t put anything that people need only in the view.',
    keyboard: 'Tab reaches the view, and the four arrow keys turn it.',
    reader:
      'Named by `label`, with a word on the arrow keys, which pass through to it. What is in view is not described.',
  },
  'Player/Overture': {
    use: 'From the click on Play until the play page is drawn, for a video that has been cued.',
    avoid: 'With no cue, follow the link at once.',
    do: 'Go to the play page in `onUnderWay`, and give its Player the same playback.',
    dont: 'Don’t leave it on the screen. It has no controls, and covers the page.',
    keyboard: 'It takes no focus. The Player takes the keys when it appears.',
    reader: 'It is hidden, and the play page is announced as any other.',
  },
  'Player/Player': {
    use: 'For all video: recorded, live and 360°.',
    avoid: 'For a still panorama, use Panorama.',
    do: 'Give another video a new `key`, and call `preloadPlayer` when one is likely to be next.',
    dont: 'Don’t count on `autoPlay` for sound. Where the browser refuses, it starts muted and offers “Tap for sound”.',
    keyboard:
      'Space or K plays and pauses, the left and right arrows seek, M mutes, F fills the screen and C switches captions. Escape closes the settings.',
    reader:
      'The video is named by `title`, and each control has a name. Reconnecting is a status, and a failure an alert.',
  },
};
