import { chatModule, roomsModeratedBy, type TipServices } from '../../live/chat';
import type { Checkout } from '../../money/checkout';
import { eventsModule, instantLiveOf } from '../../live/shows';
import type { ServerModule } from '../../platform/http';
import type { Images } from '../../platform/images';
import { ingestModule } from '../../live/ingest';
import { createOnAir, makeReplays } from '../../live/takes';
import type { Platform } from '../../platform/platform';
import type { Playbacks } from '../../video/playback';
import type { MediaStore } from '../../platform/storage';
import type { UserFieldSource } from '../../accounts/users';

interface LiveServices extends TipServices {
  store: MediaStore;
  images: Images;
  checkout: Checkout;
  playbacks: Playbacks;
  userFields: UserFieldSource[];
}

/** Hosting, broadcasting, watching live, and chat. */
export function liveModules(platform: Platform, services: LiveServices): ServerModule[] {
  const { db, events } = platform;
  const { store, checkout, playbacks, userFields } = services;
  playbacks.answerOnAir(createOnAir(platform));
  makeReplays(platform, store);
  events.on('showEnded', (tx, { programId }) => checkout.releaseShow(tx, programId));
  events.on(
    'showCancelled',
    async (tx, { programId }) => void (await checkout.refundShow(tx, programId)),
  );
  userFields.push(async (userId) => ({
    instantLiveId: await instantLiveOf(db, userId),
    moderateRooms: await roomsModeratedBy(db, userId),
  }));
  return [
    eventsModule(platform, services),
    ingestModule(platform, store),
    chatModule(platform, services),
  ];
}
