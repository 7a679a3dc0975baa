import type { EmbedSettings, EmbedStage } from '../embeds';
import type { Mailing, MailingShow } from '../mailings';
import { playback } from './catalogue';
import {
  choice,
  data,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  shape,
  text,
  whole,
} from './kit';

export const embedStage = data(
  model<EmbedStage>('EmbedStage', {
    status: choice('locked', 'waiting', 'ready'),
    playback: nullable(playback),
    show: nullable(
      shape({
        state: choice('upcoming', 'live', 'replay', 'ended', 'cancelled'),
        startsAt: instant,
      }),
    ),
  }),
);

export const embedSettings = data(model<EmbedSettings>('EmbedSettings', { origins: list(text) }));

export const oEmbed = shape({
  version: choice('1.0'),
  type: choice('video', 'rich'),
  title: text,
  html: text,
  width: whole,
  height: whole,
  provider_name: text,
  provider_url: text,
  author_name: optional(text),
  author_url: optional(text),
  thumbnail_url: optional(text),
  thumbnail_width: optional(whole),
  thumbnail_height: optional(whole),
});

export const commentSetting = data(shape({ open: flag }));

export const mailings = shape({
  data: list(
    model<Mailing>('Mailing', {
      _id: text,
      subject: text,
      message: text,
      sentAt: instant,
      recipients: whole,
      waiting: whole,
    }),
  ),
  total: whole,
  readers: whole,
  show: nullable(model<MailingShow>('MailingShow', { showId: text, title: text, hostName: text })),
});

export const mailingSent = data(shape({ _id: text, recipients: whole, repeated: flag }));
export const mailingTested = data(shape({ email: text }));
