import type { Detailed, Home, Item, Shelf, ViewerState } from '../catalogue';
import { COMMENT_ENTITIES, type Comment } from '../comments';
import type { CaptionTrack, Playback, PlaybackSource } from '../media';
import { details, fieldsOf, item, projection } from './items';
import {
  choice,
  data,
  decimal,
  dictionary,
  either,
  flag,
  instant,
  later,
  list,
  model,
  named,
  nullable,
  optional,
  page,
  shape,
  text,
  whole,
  type Exactly,
} from './kit';
import { accessWindow } from './accessWindow';

export const items = data(list(item));
export const itemPage = page(item);
export const detailedItem = data(
  named<Detailed<Item>>(
    'DetailedItem',
    either(
      shape({ ...fieldsOf.video, ...details }),
      shape({ ...fieldsOf.program, ...details }),
      shape({ ...fieldsOf.channel, ...details }),
      shape({ ...fieldsOf.star, ...details }),
      shape({ ...fieldsOf.blog, ...details }),
      shape({ ...fieldsOf.post, ...details }),
      shape({ ...fieldsOf.venue, ...details }),
      shape({ ...fieldsOf.clothes, ...details }),
    ),
  ),
);

export const home = data(
  model<Home>('Home', {
    hero: list(item),
    shelves: list(
      model<Shelf>('Shelf', { id: text, title: text, href: nullable(text), items: list(item) }),
    ),
  }),
);

/** By item id. */
export const viewerStates = data(
  dictionary(
    model<ViewerState>('ViewerState', {
      favorite: flag,
      entitled: flag,
      owned: flag,
      reminded: flag,
      role: optional(choice('owner', 'moderator')),
      performs: optional(flag),
      accessWindow,
      positionS: nullable(decimal),
    }),
  ),
);
export const favorite = shape({ favorite: flag });
export const reminded = shape({ reminded: flag });
export const position = shape({ positionS: decimal });
export const viewsCounted = shape({ counted: whole });

const moreReplies = optional(shape({ total: whole, after: whole }));
export const comment: Exactly<Comment> = model<Comment>('Comment', {
  _id: text,
  message: text,
  entity: choice(...COMMENT_ENTITIES),
  replyId: nullable(text),
  replies: list(later(() => comment)),
  moreReplies,
  author: shape({ _id: text, userName: text, avatar: nullable(text), avatarColor: text }),
  createdAt: instant,
  editedAt: nullable(instant),
  canEdit: flag,
  canDelete: flag,
});
export const commentPage = shape({ data: list(comment), total: whole, closed: optional(flag) });
export const replyPage = shape({ data: list(comment), total: whole, after: nullable(whole) });

export const playback = model<Playback>('Playback', {
  accessWindow,
  url: text,
  sources: optional(
    list(model<PlaybackSource>('PlaybackSource', { type: choice('whep', 'hls'), url: text })),
  ),
  playlist: optional(nullable(text)),
  thumbnailsUrl: nullable(text),
  captions: list(model<CaptionTrack>('CaptionTrack', { language: text, label: text, url: text })),
  projection,
  expiresAt: instant,
});
