/** A two-night festival, with every kind of offer. */
import { roundSum } from '@houselights/contracts/charges';
import type { OfferTerms } from '@houselights/contracts/offers';
import { eq } from 'drizzle-orm';
import { cycle } from '../../artwork';
import { videos, type NewItem } from '../../../catalogue/items';
import { addOffer } from '../../../money/offers';
import type { Tx } from '../../../platform/platform';
import { findAsset } from '../../../video/media';
import {
  FESTIVAL,
  FILM,
  FIRST_NIGHT,
  NIGHTS,
  PRESALE_CODE,
  SECOND_NIGHT,
  SHIRT,
} from '../content/festival';
import { paid } from '../content/places';
import { STARS } from '../content/stars';
import { starId, VIDEOS } from '../content/videos';
import { daysFrom, demoId, type SeedStep } from '../seed';
import { byStar, publishing, type Kit } from './kit';
import { evening } from './shows';

export const OFFER_NAMES = {
  earlyBird: 'Early bird',
  supporter: 'Supporter',
  pass: 'Both nights',
  bundle: 'Both nights and the shirt',
  rental: 'Rental',
};

async function addOffers(tx: Tx): Promise<void> {
  const userId = demoId('user', 'artist');
  const host = { userId, role: 'user', sessionId: '', linkedArtistId: starId(0) } as const;
  const add = (
    itemId: string,
    name: string,
    usCents: number,
    terms: Partial<OfferTerms> & { itemIds?: string[] },
  ) => addOffer(tx, host, itemId, { name, priceCents: roundSum(usCents), ...terms });

  for (const { id } of NIGHTS) {
    await add(id, OFFER_NAMES.earlyBird, 1200, { limit: 20, maxPerOrder: 4 });
    await add(id, OFFER_NAMES.supporter, 2500, {
      payWhatYouWant: true,
      description: 'What you add pays for next year’s stage.',
    });
    await add(id, 'Live and two days', 1400, { accessHours: 48 });
    await add(id, 'Presale', 1000, { limit: 50, presaleCode: PRESALE_CODE, forFollowers: true });
  }
  await add(FIRST_NIGHT.id, OFFER_NAMES.pass, 3000, { itemIds: [SECOND_NIGHT.id] });
  await add(FIRST_NIGHT.id, OFFER_NAMES.bundle, 4800, {
    itemIds: [SECOND_NIGHT.id, SHIRT.id],
    limit: 40,
  });
  await add(FILM.id, OFFER_NAMES.rental, 300, { accessHours: 48 });
}

/** A demo whose clips were rendered before it had the film lends it one. */
async function lendClip(tx: Tx): Promise<void> {
  const clip = await findAsset(tx, demoId('clip', String(cycle(VIDEOS, 0).seed)));
  if (clip) await tx.update(videos).set({ assetId: clip.id }).where(eq(videos.itemId, FILM.id));
}

export function festivalStep({ platform: { now }, draw }: Kit, durationS: number): SeedStep {
  // Announced before all else, so that it does not lead the lists of what is new.
  const hers = () => ({
    ...byStar(0),
    category: cycle(STARS, 0).category,
    publishedAt: daysFrom(now(), -80),
  });
  const nights = NIGHTS.map(
    ({ name, title, description, inDays, seed, timezone }) =>
      async (): Promise<NewItem> => ({
        kind: 'program',
        title,
        description,
        ...paid(1800),
        ...hers(),
        artwork: await draw({ kind: 'poster', seed, title: FESTIVAL, kicker: name }),
        backdrop: await draw({ kind: 'wide', seed }),
        show: {
          state: 'upcoming',
          startsAt: evening(now(), inDays, timezone),
          timezone,
          ticketsLeft: 400,
        },
      }),
  );
  async function film(): Promise<NewItem> {
    const artwork = await draw({ kind: 'wide', seed: 27 });
    const video = { durationS, projection: 'flat' } as const;
    return { kind: 'video', ...FILM, ...paid(900), ...hers(), artwork, backdrop: artwork, video };
  }
  const shirt = async (): Promise<NewItem> => ({
    kind: 'clothes',
    ...SHIRT,
    ...paid(2400),
    ...hers(),
    physical: true,
    sizes: ['S', 'M', 'L', 'XL'].map((size) => ({ size, stock: 15 })),
    artwork: await draw({ kind: 'clothes', seed: 9, garment: 'tee', word: 'Saltmarsh' }),
  });
  return {
    name: 'festival',
    async prepare() {
      const publish = await publishing([...nights, film, shirt], (make) => make());
      return async (tx) => {
        await publish(tx);
        await lendClip(tx);
        await addOffers(tx);
      };
    },
  };
}
