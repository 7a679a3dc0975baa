import { phrase } from '@houselights/contracts/i18n';
import { STANDARD_PAGES } from '@houselights/contracts/pages';
import { PROMOTIONS, type PageRoute } from './PageRoute';

type Meta = Omit<PageRoute, 'path' | 'page'>;

const open: Meta = { layout: 'default', middleware: ['preferences'] };
const scroller: Meta = { ...open, layout: 'scroller' };
const article: Meta = { ...open, middleware: [{ name: 'auth', prevent: true }, 'preferences'] };
const preview: Meta = { ...open, layout: 'minimal', playbackType: 'preview' };
const text: Meta = { ...open, hide: PROMOTIONS };

const play: Meta = {
  layout: 'default',
  middleware: [{ name: 'auth', prevent: false, redirect: false }, 'preferences'],
  playbackType: 'play',
  hide: [...PROMOTIONS, 'mobileNav'],
};

export const browseRoutes: PageRoute[] = [
  { path: '/', page: 'browse/Home', ...open, hide: ['featured'] },
  { path: '/discover', page: 'browse/Explore', ...scroller, title: phrase('Explore') },

  {
    path: '/live',
    page: 'browse/Programs',
    ...scroller,
    title: phrase('Live', { context: 'section' }),
  },
  { path: '/program/:id', page: 'browse/Program', ...open, contentType: 'live' },
  {
    path: '/program/:id/play',
    name: 'program-play',
    page: 'browse/ProgramPlay',
    ...play,
    contentType: 'live',
  },
  { path: '/program/:id/preview', page: 'browse/ProgramPreview', ...preview, contentType: 'live' },

  { path: '/video/:id', page: 'browse/Video', ...open, contentType: 'video' },
  { path: '/video/:id/play', page: 'browse/VideoPlay', ...play, contentType: 'video' },
  { path: '/video/:id/preview', page: 'browse/VideoPreview', ...preview, contentType: 'video' },

  { path: '/channel', page: 'browse/Channels', ...scroller, title: phrase('Channels') },
  { path: '/channel/:id', page: 'browse/Channel', ...open },
  { path: '/blog', page: 'browse/Blogs', ...scroller, title: phrase('Blog') },
  { path: '/blog/:id', page: 'browse/Blog', ...article },
  {
    path: '/venues',
    page: 'browse/Venues',
    ...scroller,
    title: phrase('Venues'),
    contentType: 'venues',
  },
  { path: '/venues/:id', page: 'browse/Venue', ...open, contentType: 'venues' },
  {
    path: '/clothes',
    page: 'browse/Wardrobe',
    ...scroller,
    title: phrase('Clothes'),
    contentType: 'clothes',
  },
  { path: '/clothes/:id', page: 'browse/Clothes', ...open, contentType: 'clothes' },

  {
    path: '/my-faves/:tab',
    page: 'browse/Faves',
    ...text,
    middleware: ['auth', 'preferences'],
    title: phrase('My Faves'),
  },

  ...STANDARD_PAGES.map((slug) => ({ path: `/${slug}`, page: 'browse/Information', ...text })),
  { path: '/info/:slug', page: 'browse/Information', ...text },
  {
    path: '/download',
    page: 'browse/Download',
    ...open,
    title: phrase('Download'),
    hide: ['headset'],
  },
  {
    path: '/MiamiGardensMetaverse',
    page: 'browse/MiamiMetaverse',
    layout: 'empty',
    title: phrase('Miami Gardens Metaverse'),
  },
  {
    path: '/ExploreMetaverse',
    page: 'browse/ExploreMetaverse',
    layout: 'empty',
    title: phrase('Explore the Metaverse'),
  },
  {
    path: '/updates/:step/:token',
    page: 'browse/UpdatesLink',
    layout: 'minimal',
    title: phrase('Updates'),
    transient: true,
  },

  { path: '/stars', page: 'browse/Stars', ...scroller, title: phrase('Stars') },
  { path: '/:urlId/:tab?', page: 'browse/Star', ...open },
  { path: '/:urlId/posts/:id', page: 'browse/Post', ...article },
];
