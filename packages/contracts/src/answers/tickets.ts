import { CLAIM_STATES, GIFT_STATES } from '../tickets';
import type {
  Claim,
  Gift,
  GiftPage,
  GuestList,
  GuestReading,
  ListedGuest,
  TicketTerms,
} from '../tickets';
import { purchasable } from './items';
import {
  choice,
  data,
  instant,
  list,
  model,
  nullable,
  shape,
  text,
  whole,
  type Fields,
} from './kit';

const terms: Fields<TicketTerms> = {
  title: text,
  items: list(purchasable),
  months: nullable(whole),
  accessHours: nullable(whole),
};

const oneGift = model<Gift>('Gift', {
  ...terms,
  _id: text,
  state: choice(...GIFT_STATES),
  link: nullable(text),
  email: nullable(text),
  changedAt: instant,
});
export const gift = data(oneGift);
export const giftPage = model<GiftPage>('GiftPage', {
  data: list(oneGift),
  total: whole,
  unsent: whole,
});

export const claim = data(
  model<Claim>('Claim', {
    ...terms,
    source: choice('gift', 'guestList'),
    state: choice(...CLAIM_STATES),
    from: nullable(text),
    note: nullable(text),
    email: nullable(text),
  }),
);

const invitee = { name: text, email: text };

export const guestList = model<GuestList>('GuestList', {
  data: list(
    model<ListedGuest>('ListedGuest', {
      ...invitee,
      _id: text,
      link: nullable(text),
      claimedAt: nullable(instant),
    }),
  ),
  total: whole,
  title: text,
  invited: whole,
  claimed: whole,
  closed: nullable(text),
});

export const guestReading = data(
  model<GuestReading>('GuestReading', {
    guests: list(shape(invitee)),
    listed: whole,
    skipped: list(shape({ line: whole, text })),
    skippedCount: whole,
  }),
);
export const guestsInvited = data(shape({ invited: whole }));
