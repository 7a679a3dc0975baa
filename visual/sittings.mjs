const isScreen = (story) => story.title.startsWith('Screens/');
const onPhone = ({ story, modal }) => modal || isScreen(story) || story.tags.includes('phone');

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 640 };

/**
 * In a sitting a story is loaded and played afresh in a window of one size, then seen in each view.
 * `takes` is told what the earlier sittings found.
 */
export const SITTINGS = [
  {
    name: 'desktop',
    window: DESKTOP,
    followsStory: true,
    views: [
      { name: 'dark', mode: 'dark' },
      { name: 'light', mode: 'light' },
    ],
    takes: () => true,
  },
  {
    name: 'phone',
    window: PHONE,
    views: [{ name: 'phone', mode: 'dark' }],
    takes: onPhone,
  },
  {
    name: 'arabic',
    language: 'ar',
    window: DESKTOP,
    followsStory: true,
    skipsAxe: true,
    views: [{ name: 'arabic', mode: 'dark' }],
    takes: ({ story }) => story.leads && !/^(Foundations|Primitives|Visual)/.test(story.title),
  },
  {
    name: 'pseudo',
    language: 'en-XA',
    window: PHONE,
    skipsAxe: true,
    views: [{ name: 'pseudo', mode: 'dark', unpictured: true }],
    takes: onPhone,
  },
];

/** The same pictures, with the pseudo-language only for each component's first story and for dialogs. */
export const BRIEF_SITTINGS = SITTINGS.map((sitting) =>
  sitting.name === 'pseudo'
    ? { ...sitting, takes: (found) => onPhone(found) && (found.story.leads || found.modal) }
    : sitting,
);
