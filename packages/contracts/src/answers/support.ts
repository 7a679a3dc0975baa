import {
  MAIL_STATES,
  PERSON_TICKET_STATES,
  type PersonAccess,
  type PersonFile,
  type PersonMail,
  type PersonOrder,
  type PersonTicket,
  type StageListing,
} from '../support';
import { TICKET_SOURCES } from '../tickets';
import {
  choice,
  data,
  flag,
  instant,
  list,
  model,
  nullable,
  page,
  shape,
  text,
  units,
  whole,
} from './kit';
import { charge } from './parts';
import { auditEntry, person } from './people';

const status = choice('pending', 'failed', 'paid', 'shipped', 'refunded');

const order = model<PersonOrder>('PersonOrder', {
  _id: text,
  title: text,
  charge,
  refunded: nullable(charge),
  status,
  problem: nullable(text),
  checkable: flag,
  reference: nullable(text),
  createdAt: instant,
});

const access = model<PersonAccess>('PersonAccess', {
  _id: text,
  title: text,
  source: choice(...TICKET_SOURCES),
  hours: nullable(whole),
  endsAt: nullable(instant),
  obstacle: nullable(choice('runOut', 'takenDown', 'cancelled')),
  grantedAt: instant,
});

const ticket = model<PersonTicket>('PersonTicket', {
  _id: text,
  title: text,
  state: choice(...PERSON_TICKET_STATES),
  email: nullable(text),
  createdAt: instant,
});

const mail = model<PersonMail>('PersonMail', {
  _id: text,
  to: text,
  subject: text,
  state: choice(...MAIL_STATES),
  problem: nullable(text),
  repeatable: flag,
  at: instant,
});

const device = shape({
  _id: text,
  name: text,
  kind: choice('browser', 'phone', 'tv'),
  createdAt: instant,
  lastSeenAt: instant,
  current: flag,
});

export const personFile = data(
  model<PersonFile>('PersonFile', {
    person,
    namesakes: list(person),
    planEndsAt: nullable(instant),
    balance: shape({ token: units, bnb: units, cents: units }),
    processor: nullable(choice('stripe', 'sandbox')),
    orders: list(order),
    access: list(access),
    tickets: list(ticket),
    devices: list(device),
    mails: list(mail),
    history: list(auditEntry),
    may: shape({ help: flag, correct: flag, export: flag, erase: flag, giveRoles: flag }),
  }),
);

export const orderChecked = data(shape({ status }));

export const grantable = data(list(shape({ _id: text, title: text })));

export const stagePage = page(
  model<StageListing>('StageListing', {
    _id: text,
    title: text,
    host: nullable(text),
    live: flag,
    startsAt: instant,
  }),
);
