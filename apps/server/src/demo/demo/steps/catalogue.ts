import { chanceFrom, cycle } from '../../artwork';
import { findItem, searchable, updateItem } from '../../../catalogue/items';
import { updateUser } from '../../../accounts/users';
import { CHANNELS, CLOTHES, VENUES } from '../content/places';
import { STARS } from '../content/stars';
import { starId, VIDEOS } from '../content/videos';
import { ARTICLES } from '../content/writing';
import { daysFrom, demoId, type SeedStep } from '../seed';
import { byStar, publishing, type Kit } from './kit';

const INVENTED = '*Everyone and everything in this demo is invented.*';
const SIZES = Object.entries({ S: 12, M: 3, L: 20, XL: 8 }).map(([size, stock]) => ({
  size,
  stock,
}));

const audience = (name: string): number => Math.round(chanceFrom(name).between(30, 300) ** 2);

export function starsStep({ platform, draw }: Kit): SeedStep {
  return {
    name: 'stars',
    async prepare() {
      const publish = await publishing(STARS, async ({ name, category, tagline, bio }, seed) => ({
        kind: 'star',
        title: name,
        urlId: searchable(name).replaceAll(' ', '-'),
        ownerId: byStar(seed).ownerId,
        category,
        description: tagline,
        body: `${bio}\n\n${INVENTED}`,
        artwork: await draw({ kind: 'portrait', seed }),
        popularity: seed === 0 ? 128_400 : audience(name),
        publishedAt: daysFrom(platform.now(), -90 - seed),
      }));
      return async (tx) => {
        await publish(tx);
        await updateUser(tx, demoId('user', 'artist'), { linkedArtistId: starId(0) });
      };
    },
  };
}

export function videosStep({ platform, draw }: Kit, durationS: number): SeedStep {
  return {
    name: 'videos',
    prepare: () =>
      publishing(
        VIDEOS,
        async ({ title, description, category, star, seed, terms, is360 }, index) => {
          const artwork = await draw({ kind: 'wide', seed });
          return {
            kind: 'video',
            title,
            description,
            category,
            ...terms,
            ...byStar(star),
            artwork,
            backdrop: artwork,
            featuredRank: { 0: 1, 1: 3, 8: 5 }[index],
            popularity: audience(title),
            publishedAt: daysFrom(platform.now(), -0.3 - index * 1.7),
            video: { durationS, projection: is360 ? '360' : 'flat' },
          };
        },
      ),
  };
}

/** A star's backdrop, gallery and post reuse the pictures of the star's videos. */
export function starPagesStep({ platform: { db, now } }: Kit): SeedStep {
  return {
    name: 'galleries and posts',
    async prepare() {
      const pictures = await Promise.all(
        VIDEOS.map(async ({ id, star, title }) => ({
          star,
          caption: title,
          image: (await findItem(db, id))?.artwork,
        })),
      );
      const galleryOf = (index: number) =>
        pictures.flatMap(({ star, image, caption }) =>
          image && star === index ? [{ image, caption }] : [],
        );
      const publishPosts = await publishing(STARS, ({ post: [title, body], category }, index) => ({
        kind: 'post',
        title,
        body,
        category,
        ...byStar(index),
        artwork: galleryOf(index)[1]?.image,
        backdrop: galleryOf(index)[1]?.image,
        publishedAt: daysFrom(now(), -2 - index),
      }));
      return async (tx) => {
        await publishPosts(tx);
        for (const index of STARS.keys()) {
          await updateItem(tx, starId(index), {
            gallery: galleryOf(index),
            backdrop: galleryOf(index)[0]?.image,
          });
        }
      };
    },
  };
}

export function shelvesSteps({ platform: { now }, draw }: Kit): SeedStep[] {
  const publishedAt = (index: number): Date => daysFrom(now(), -3 - index * 4);
  return [
    {
      name: 'channels',
      prepare: () =>
        publishing(CHANNELS, async ({ categories, seed, ...channel }, index) => ({
          kind: 'channel',
          ...channel,
          category: cycle(categories, 0),
          // Buying a channel opens its videos, so one that is not sold holds none that is.
          videoIds: VIDEOS.filter(
            ({ category, terms }) =>
              categories.includes(category) &&
              (channel.access === 'paid' || terms.access !== 'paid'),
          ).map(({ id }) => id),
          artwork: await draw({ kind: 'wide', seed, title: channel.title }),
          backdrop: await draw({ kind: 'wide', seed }),
          popularity: audience(channel.title),
          publishedAt: publishedAt(index),
        })),
    },
    {
      name: 'venues',
      prepare: () =>
        publishing(VENUES, async ({ seed, ...venue }, index) => {
          const artwork = await draw({ kind: 'wide', seed });
          const panorama = await draw({ kind: 'panorama', seed, name: venue.title });
          return {
            kind: 'venue',
            ...venue,
            artwork,
            backdrop: artwork,
            panorama,
            publishedAt: publishedAt(index),
          };
        }),
    },
    {
      name: 'clothes',
      prepare: () =>
        publishing(CLOTHES, async ({ garment, word, star, ...clothes }, seed) => {
          const physical = clothes.priceCents !== undefined;
          const sizes = ['cap', 'tote'].includes(garment)
            ? [{ size: 'One size', stock: 40 }]
            : SIZES;
          const artwork = await draw({ kind: 'clothes', seed, garment, word });
          return {
            kind: 'clothes',
            access: 'paid',
            ...clothes,
            ...byStar(star),
            physical,
            sizes: physical ? sizes : [],
            artwork,
            publishedAt: publishedAt(seed),
          };
        }),
    },
    {
      name: 'articles',
      prepare: () =>
        publishing(ARTICLES, async ([title, description, body], index) => {
          const artwork = await draw({ kind: 'wide', seed: 60 + index * 7 });
          return {
            kind: 'blog',
            title,
            description,
            body: `${body}\n\n${INVENTED}`,
            artwork,
            backdrop: artwork,
            publishedAt: publishedAt(index),
          };
        }),
    },
  ];
}
