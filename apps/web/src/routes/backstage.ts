import { phrase } from '@houselights/contracts/i18n';
import { PROMOTIONS, type PageRoute } from './PageRoute';

const work = { layout: 'default', hide: PROMOTIONS } as const;

export const backstageRoutes: PageRoute[] = [
  { ...work, path: '/join', page: 'backstage/Join', title: phrase('Join as an artist') },
  { ...work, path: '/joinceekstars', page: 'backstage/Join', title: phrase('Join as an artist') },
  {
    ...work,
    path: '/studio/invitation',
    page: 'backstage/Invitation',
    title: phrase('Join as an artist'),
    accountOnly: true,
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/studio/:section?/:id?',
    page: 'backstage/Studio',
    title: phrase('Studio'),
    accountOnly: true,
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/event/:id/embed',
    page: 'backstage/EmbedCodes',
    title: phrase('On your own website'),
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/event/:id/write',
    page: 'backstage/WriteToHolders',
    title: phrase('Write to ticket holders'),
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/studio/figures/:id',
    page: 'backstage/Figures',
    title: phrase('Figures'),
    accountOnly: true,
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/event/:id/guests',
    page: 'backstage/GuestList',
    title: phrase('Guest list'),
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/admin/:section?/:id?',
    page: 'backstage/Console',
    title: phrase('Console'),
    middleware: ['auth'],
  },
];
