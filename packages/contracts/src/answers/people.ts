import type { AuditEntry, Person } from '../console';
import { choice, flag, instant, list, model, nullable, optional, shape, text } from './kit';
import { charge, role, staffRole } from './parts';

export const person = model<Person>('Person', {
  _id: text,
  userName: text,
  email: text,
  avatarColor: text,
  role,
  staff: optional(list(staffRole)),
  unproved: optional(choice('guest', 'unconfirmed')),
  isArtist: flag,
  suspended: flag,
  createdAt: instant,
});

export const auditEntry = model<AuditEntry>('AuditEntry', {
  _id: text,
  admin: text,
  action: text,
  subject: text,
  changes: optional(list(shape({ what: text, from: nullable(text), to: nullable(text) }))),
  amount: optional(charge),
  finished: flag,
  at: instant,
});
