import { chatModule, roomsModeratedBy, type TipServices } from '../../live/chat';
import type { Checkout } from '../../money/checkout';
import { instantLiveOf, openVenue, showsModule } from '../../live/shows';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import { createSeatCounter, frontRowsModule } from '../../live/frontRows';
import type { Playbacks } from '../../video/playback';
import { healthModule } from '../../live/health';
import { ingestModule } from '../../live/ingest';
import { makeReplays } from '../../live/takes';
import { withShare, type Platform } from '../../platform/platform';
import type { MediaStorage } from '../../platform/storage';
import type { Mailer } from '../../accounts/mail';
import type { UserFieldSource } from '../../accounts/users';

interface LiveServices extends TipServices {
  storage: MediaStorage;
  images: Images;
  mailer: Mailer;
  checkout: Checkout;
  playbacks: Playbacks;
  userFields: UserFieldSource[];
}

/** Hosting, broadcasting, watching live, and chat. */
export function liveModules(platform: Platform, services: LiveServices): ServerModule[] {
  const { db } = platform;
  const { storage, checkout, playbacks, userFields } = services;
  makeReplays(platform, storage);
  const venue = openVenue(platform, checkout);
  userFields.push(async (userId) => ({
    instantLiveId: await instantLiveOf(db, userId),
    moderateRooms: await roomsModeratedBy(db, userId),
  }));
  return [
    showsModule(venue, services, createSeatCounter(platform)),
    ingestModule(withShare(venue, 'ingest'), storage, playbacks),
    frontRowsModule(platform, playbacks),
    healthModule(platform),
    chatModule(platform, services),
  ];
}
