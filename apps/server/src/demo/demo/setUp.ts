import type { Site } from '@houselights/contracts/site';
import { renderArtwork, type Artwork } from '../artwork';
import type { Images } from '../../platform/images';
import { readSettings, setting, type Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import type { SeedStep } from './seed';
import { accountsStep, DEMO_ACCOUNTS } from './steps/accounts';
import { audienceSteps } from './steps/audience';
import { backstageSteps } from './steps/backstage';
import { shelvesSteps, starPagesStep, starsStep, videosStep } from './steps/catalogue';
import { clipsSteps } from './steps/clips';
import { curationStep } from './steps/curation';
import { festivalStep } from './steps/festival';
import type { Kit } from './steps/kit';
import { DEMO_LINKS, linkPagesStep } from './steps/links';
import { liveLoopStep } from './steps/liveLoop';
import { reachStep } from './steps/reach';
import { showsSteps } from './steps/shows';

const WIDTHS_PX: Record<Artwork['kind'], number> = {
  wide: 1536,
  poster: 640,
  portrait: 640,
  clothes: 768,
  panorama: 3072,
};

/** `few` is for browser tests: the same catalogue, with small pictures and two short clips. */
const SIZES = {
  all: { clips: { count: 5, lengthS: 32, width: 1280 }, pictureScale: 1 },
  few: { clips: { count: 1, lengthS: 12, width: 640 }, pictureScale: 0.2 },
};

/** In demo mode, adds the demo's accounts and links to `site`, and gives the steps that fill it. */
export function setUpDemo(
  platform: Platform,
  site: Site,
  storage: MediaStorage,
  images: Images,
): SeedStep[] {
  const { mode, env } = platform.config;
  if (mode !== 'demo') return [];
  const { DEMO_CLIPS } = readSettings(env, {
    DEMO_CLIPS: setting.choice(['all', 'few'] as const).default('all'),
  });
  const { clips, pictureScale } = SIZES[DEMO_CLIPS];
  site.demo = { accounts: DEMO_ACCOUNTS, inboxPath: '/inbox' };
  site.links = { ...DEMO_LINKS, ...site.links };
  const kit: Kit = {
    platform,
    draw: async (artwork) =>
      images.save(await renderArtwork(artwork, Math.round(WIDTHS_PX[artwork.kind] * pictureScale))),
  };
  return [
    accountsStep(kit),
    starsStep(kit),
    videosStep(kit, clips.lengthS),
    starPagesStep(kit),
    ...shelvesSteps(kit),
    ...showsSteps(kit),
    ...audienceSteps(kit, clips.lengthS),
    ...backstageSteps(kit),
    festivalStep(kit, clips.lengthS),
    linkPagesStep,
    curationStep(kit),
    reachStep(kit),
    liveLoopStep(kit, storage, clips),
    ...clipsSteps(platform, storage, clips),
  ];
}
