import type { Instant } from '../api';
import { playPath } from '../paths';
import type { Letter } from './layout';

/** What a mail about a show may say of it, and of its reader. */
export interface ShowValues {
  showId: string;
  title: string;
  startsAt: Instant;
  /** The show's own, as an IANA name. */
  timeZone: string;
  hasTicket: boolean;
}

export type Titled = Pick<ShowValues, 'title'>;
export type Linked = Pick<ShowValues, 'title' | 'showId'>;
export type Start = Pick<ShowValues, 'startsAt' | 'timeZone'>;
export type Reader = Pick<ShowValues, 'hasTicket'>;

function start(label: string, { startsAt, timeZone }: Start): Letter['facts'] {
  const words = new Date(startsAt).toLocaleString('en-US', {
    timeZone,
    dateStyle: 'full',
    timeStyle: 'short',
  });
  return [[label, `${words} (${timeZone.replaceAll('_', ' ')})`]];
}

const stagePath = ({ showId }: Linked): string => playPath({ kind: 'program', _id: showId });
const see = (path: string): Letter['action'] => ({ label: 'See the show', path });
const seePage = ({ showId }: Linked): Letter['action'] => see(`/program/${showId}`);
const wasToStart = (show: Start): Letter['facts'] => start('It was to start', show);

const ifHolder = ({ hasTicket }: Reader, sentence: string): string[] =>
  hasTicket ? [sentence] : [];
const refunded = (reader: Reader): string[] =>
  ifHolder(reader, 'Whatever you paid for your ticket is refunded in full.');

export const showReminder = (show: Linked & Start & { isLive: boolean }): Letter => ({
  subject: show.isLive ? `${show.title} is live now` : `${show.title} starts soon`,
  paragraphs: ['You asked us to remind you of this show.'],
  facts: start('Start', show),
  action: { label: 'Take your seat', path: stagePath(show) },
});

export const showMoved = (show: Linked & Start): Letter => ({
  subject: `${show.title} has a new time`,
  paragraphs: ['The host has moved this show. Tickets and reminders move with it.'],
  facts: start('New start', show),
  action: seePage(show),
});

export const showStartedEarly = (show: Linked): Letter => ({
  subject: `${show.title} has started early`,
  paragraphs: [
    'The host has gone on air before the announced time. Join now, or watch the replay afterwards.',
  ],
  action: see(stagePath(show)),
});

export const showDueForHost = (show: Linked): Letter => ({
  subject: `${show.title} is due, and you are still rehearsing`,
  paragraphs: ['Your audience cannot see you yet. Open the stage and choose “Go on air”.'],
  action: see(stagePath(show)),
});

export const showCancelled = (show: Titled & Start & Reader): Letter => ({
  subject: `${show.title} is cancelled`,
  paragraphs: ['We are sorry: this show has been called off.', ...refunded(show)],
  facts: wasToStart(show),
});

export const showCancelledForHost = (show: Titled & Start): Letter => ({
  ...showCancelled({ ...show, hasTicket: false }),
  paragraphs: [
    'Your show is cancelled. Its audience has been told, and any tickets are refunded in full.',
  ],
});

export const showMissed = (show: Titled & Start): Letter => ({
  subject: `${show.title} did not take place`,
  paragraphs: ['We are sorry: this show never went on air, so there is no replay.'],
  facts: wasToStart(show),
});

export const showTakenDown = (show: Titled & Start & Reader): Letter => ({
  subject: `${show.title} has been taken down`,
  paragraphs: [
    'We are sorry: an admin has taken this show down, and it is cancelled.',
    ...refunded(show),
  ],
  facts: wasToStart(show),
});

export const showInDoubt = (show: Linked & Reader): Letter => ({
  subject: `${show.title} is in doubt`,
  paragraphs: [
    'Its host cannot broadcast at the moment. If that is still so at the announced time, the show is cancelled.',
    ...ifHolder(show, 'Whatever you paid for your ticket is then refunded in full.'),
  ],
  action: seePage(show),
});

export const showInDoubtForHost = (show: Linked): Letter => ({
  ...showInDoubt({ ...show, hasTicket: false }),
  paragraphs: [
    'While your account is suspended, no tickets are sold. If it still is at the announced time, the show is cancelled.',
  ],
});

export const showGoesAhead = (show: Linked & Start): Letter => ({
  subject: `${show.title} goes ahead`,
  paragraphs: ['Its host can broadcast again, and the show stands as announced.'],
  facts: start('Start', show),
  action: seePage(show),
});

export const showCutShort = (show: Titled & Reader): Letter => ({
  subject: `${show.title} was cut short`,
  paragraphs: [
    'This show ended too soon. We are looking into it, and will write again.',
    ...ifHolder(show, 'Meanwhile your payment stays with us, and has not gone to the host.'),
  ],
});

export const showCutShortForHost = (show: Titled): Letter => ({
  ...showCutShort({ ...show, hasTicket: false }),
  paragraphs: [
    'Your show was cut short, so its ticket income waits until an admin has paid it out or refunded it.',
  ],
});

export const showCutShortForAdmins = (show: Titled): Letter => ({
  ...showCutShort({ ...show, hasTicket: false }),
  paragraphs: [
    'This show was cut short. Its ticket income waits for you to pay the host or refund the buyers.',
  ],
  action: { label: 'Decide', path: '/admin/orders' },
});

export const showStands = (show: Linked): Letter => ({
  subject: `${show.title} stands as it was broadcast`,
  paragraphs: [
    'We have looked into this show, and it is not refunded. Its replay stays open to you.',
  ],
  action: seePage(show),
});

export const showStandsForHost = (show: Linked): Letter => ({
  ...showStands(show),
  paragraphs: ['An admin has paid out your ticket income.'],
});

export const showRefunded = (show: Titled & Reader): Letter => ({
  subject: `${show.title} is refunded`,
  paragraphs: [
    'We are sorry: this show fell short of what was announced, and is cancelled.',
    ...refunded(show),
  ],
});

export const showRefundedForHost = (show: Titled): Letter => ({
  ...showRefunded({ ...show, hasTicket: false }),
  paragraphs: ['Your show was cut short, and its tickets are refunded in full.'],
});

export const showMadeFree = (show: Linked & Reader): Letter => ({
  subject: `${show.title} is now free`,
  paragraphs: ['This show no longer needs a ticket, and you are still welcome.', ...refunded(show)],
  action: seePage(show),
});

export const showMadePaid = (show: Linked): Letter => ({
  subject: `${show.title} is no longer open to all`,
  paragraphs: ['The host has changed who can watch this show. See its page for how to get in.'],
  action: seePage(show),
});
