import type {
  Blog,
  Channel,
  Clothes,
  Details,
  Item,
  Post,
  Price,
  Program,
  Star,
  StarRef,
  Venue,
  Video,
} from '../catalogue';
import type { Image } from '../media';
import {
  choice,
  decimal,
  either,
  flag,
  instant,
  list,
  model,
  named,
  nullable,
  onlyNull,
  optional,
  shape,
  text,
  whole,
  type Fields,
} from './kit';

export const image = model<Image>('Image', {
  url: text,
  srcSet: text,
  width: whole,
  height: whole,
  color: text,
});

export const access = choice('free', 'subscribers', 'paid');
export const projection = choice('flat', '360');
export const showState = choice('upcoming', 'live', 'replay', 'ended', 'cancelled');
export const namedItem = shape({ _id: text, title: text });
export const sizes = list(shape({ size: text, stock: whole }));

const base = {
  _id: text,
  title: text,
  description: text,
  category: nullable(text),
  artwork: nullable(image),
  backdrop: nullable(image),
  star: nullable(
    model<StarRef>('StarRef', { _id: text, title: text, urlId: text, artwork: nullable(image) }),
  ),
  publishedAt: instant,
};
export const price = named<Price>(
  'Price',
  either(shape({ cents: whole, coins: onlyNull }), shape({ cents: onlyNull, coins: whole })),
);
const gated = {
  ...base,
  access,
  price: nullable(price),
  offered: optional(shape({ cents: whole, from: flag })),
  offSale: optional(flag),
};

export const fieldsOf = {
  video: {
    kind: choice('video'),
    ...gated,
    durationS: decimal,
    projection,
    views: whole,
    hasPreview: flag,
    hasCaptions: flag,
  } satisfies Fields<Video>,
  program: {
    kind: choice('program'),
    ...gated,
    state: showState,
    startsAt: instant,
    timezone: text,
    venue: nullable(namedItem),
    ticketsLeft: nullable(whole),
    hostName: optional(text),
    unlisted: optional(choice(true)),
    hasPreview: flag,
  } satisfies Fields<Program>,
  channel: { kind: choice('channel'), ...gated, videoCount: whole } satisfies Fields<Channel>,
  star: { kind: choice('star'), ...base, urlId: text, followers: whole } satisfies Fields<Star>,
  blog: { kind: choice('blog'), ...base, readingMinutes: whole } satisfies Fields<Blog>,
  post: { kind: choice('post'), ...base } satisfies Fields<Post>,
  venue: { kind: choice('venue'), ...gated, location: text } satisfies Fields<Venue>,
  clothes: { kind: choice('clothes'), ...gated, physical: flag, sizes } satisfies Fields<Clothes>,
};

const video = model<Video>('Video', fieldsOf.video);
const program = model<Program>('Program', fieldsOf.program);
const channel = model<Channel>('Channel', fieldsOf.channel);
const star = model<Star>('Star', fieldsOf.star);
const blog = model<Blog>('Blog', fieldsOf.blog);
const post = model<Post>('Post', fieldsOf.post);
const venue = model<Venue>('Venue', fieldsOf.venue);
const clothes = model<Clothes>('Clothes', fieldsOf.clothes);

export const item = named<Item>(
  'Item',
  either(video, program, channel, star, blog, post, venue, clothes),
);
export const purchasable = either(video, program, channel, venue, clothes);

export const details: Fields<Details> = {
  body: nullable(text),
  gallery: list(shape({ image, caption: text })),
  panorama: nullable(image),
  unlisted: optional(choice(true)),
};
