import { chatModule, roomsModeratedBy, type TipServices } from '../chat';
import type { Checkout } from '../checkout';
import { eventsModule, instantLiveOf } from '../events';
import type { ServerModule } from '../http';
import type { Images } from '../images';
import { ingestModule } from '../ingest';
import { createOnAir, makeReplays } from '../live';
import type { Platform } from '../platform';
import type { Playbacks } from '../playback';
import type { MediaStore } from '../store';
import type { UserFieldSource } from '../users';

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
