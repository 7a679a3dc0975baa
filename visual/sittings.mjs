const isScreen = (story) => story.title.startsWith('Screens/');

/**
 * In a sitting a story is loaded and played afresh in a window of one size, then seen in each view.
 * `takes` is told what the earlier sittings found.
 */
export const SITTINGS = [
  {
    name: 'desktop',
    window: { width: 1280, height: 800 },
    followsStory: true,
    views: [
      { name: 'dark', mode: 'dark' },
      { name: 'light', mode: 'light' },
    ],
    takes: () => true,
  },
  {
    name: 'phone',
    window: { width: 360, height: 640 },
    views: [{ name: 'phone', mode: 'dark' }],
    takes: ({ story, modal }) => modal || isScreen(story) || story.tags.includes('phone'),
  },
];
