import { NOTIFICATION_KINDS, NOTIFICATION_WAYS } from '../notifications';
import type { Notification, NotificationChoices, NotificationEntry } from '../notifications';
import { item } from './items';
import {
  choice,
  data,
  each,
  flag,
  instant,
  list,
  model,
  optional,
  page,
  shape,
  text,
  whole,
} from './kit';

const fields = { _id: text, kind: choice(...NOTIFICATION_KINDS), itemId: text, read: flag };

export const notifications = data(list(model<Notification>('Notification', fields)));

export const notificationFeed = page(
  model<NotificationEntry>('NotificationEntry', {
    ...fields,
    item,
    more: whole,
    guest: optional(text),
    at: instant,
  }),
);

export const unreadNotifications = shape({ count: whole });

export const notificationChoices = data(
  model<NotificationChoices>(
    'NotificationChoices',
    each(NOTIFICATION_KINDS, shape(each(NOTIFICATION_WAYS, flag))),
  ),
);

export const pushKey = shape({ publicKey: text });
