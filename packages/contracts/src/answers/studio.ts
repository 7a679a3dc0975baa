import type { Processing } from '../media';
import {
  ITEM_KINDS,
  type Earnings,
  type EditableItem,
  type ItemSummary,
  type ItemValues,
} from '../studio';
import { access, image, namedItem, sizes } from './items';
import {
  choice,
  data,
  decimal,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  page,
  shape,
  text,
  whole,
  type Fields,
} from './kit';
import { dayFigures, sums } from './parts';

export const applicationStanding = data(choice('open', 'pending', 'declined', 'artist'));
export const caption = data(shape({ language: text }));

const transcoding = {
  status: choice('waiting', 'playable', 'complete', 'failed'),
  progress: decimal,
  place: optional(whole),
  failure: nullable(text),
  leftOut: optional(nullable(text)),
};
export const processing = data(
  model<Processing>('Processing', { ...transcoding, published: flag }),
);

const summary: Fields<ItemSummary> = {
  _id: text,
  kind: choice(...ITEM_KINDS),
  title: text,
  artwork: nullable(image),
  standing: choice('draft', 'published', 'unpublished', 'takenDown'),
  href: text,
  star: nullable(text),
  processing: nullable(shape(transcoding)),
  publishing: flag,
  deleted: optional(flag),
  approval: optional(choice('waiting', 'declined')),
  createdAt: instant,
};
export const itemSummaryPage = page(model<ItemSummary>('ItemSummary', summary));

const values = model<ItemValues>('ItemValues', {
  title: text,
  description: text,
  body: text,
  category: text,
  urlId: text,
  location: text,
  access,
  priceIn: choice('price', 'coins'),
  price: text,
  coins: text,
  listed: flag,
  is360: flag,
  physical: flag,
  starId: text,
  venueId: text,
  featuredRank: text,
});
export const editableItem = data(
  model<EditableItem>('EditableItem', {
    ...summary,
    values,
    backdrop: nullable(image),
    panorama: nullable(image),
    gallery: list(shape({ _id: text, image, caption: text })),
    captions: list(shape({ language: text, label: text })),
    preview: nullable(shape({ fromS: decimal, toS: decimal, durationS: decimal })),
    sizes,
    videos: list(namedItem),
    buyers: optional(whole),
    choices: nullable(shape({ stars: list(namedItem), venues: list(namedItem) })),
  }),
);

export const earnings = data(
  model<Earnings>('Earnings', {
    days: list(dayFigures),
    pending: sums,
    available: sums,
    debt: sums,
  }),
);
