import type { Instant } from '../api';
import { t } from '../i18n';
import { playPath } from '../paths';
import type { Letter } from './layout';
import { startInWords, type Start } from './start';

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
export type { Start };
export type Reader = Pick<ShowValues, 'hasTicket'>;

const start = (label: string, show: Start): Letter['facts'] => [[label, startInWords(show)]];

const stagePath = ({ showId }: Linked): string => playPath({ kind: 'program', _id: showId });
const see = (path: string): Letter['action'] => ({ label: t('See the show'), path });
const seePage = ({ showId }: Linked): Letter['action'] => see(`/program/${showId}`);
const wasToStart = (show: Start): Letter['facts'] => start(t('It was to start'), show);

const ifHolder = ({ hasTicket }: Reader, sentence: string): string[] =>
  hasTicket ? [sentence] : [];
const refunded = (reader: Reader): string[] =>
  ifHolder(reader, t('Whatever you paid for your ticket is refunded in full.'));

export const showReminder = (show: Linked & Start & { isLive: boolean }): Letter => ({
  subject: show.isLive
    ? t('{title} is live now', { title: show.title })
    : t('{title} starts soon', { title: show.title }),
  paragraphs: [t('You asked us to remind you of this show.')],
  facts: start(t('Start', { context: 'when a show begins' }), show),
  action: { label: t('Take your seat'), path: stagePath(show) },
});

export const showMoved = (show: Linked & Start): Letter => ({
  subject: t('{title} has a new time', { title: show.title }),
  paragraphs: [t('The host has moved this show. Tickets and reminders move with it.')],
  facts: start(t('New start'), show),
  action: seePage(show),
});

export const showStartedEarly = (show: Linked): Letter => ({
  subject: t('{title} has started early', { title: show.title }),
  paragraphs: [
    t(
      'The host has gone on air before the announced time. Join now, or watch the replay afterwards.',
    ),
  ],
  action: see(stagePath(show)),
});

export const showDueForHost = (show: Linked): Letter => ({
  subject: t('{title} is due, and you are still rehearsing', { title: show.title }),
  paragraphs: [t('Your audience cannot see you yet. Open the stage and choose “Go on air”.')],
  action: see(stagePath(show)),
});

export const showCancelled = (show: Titled & Start & Reader): Letter => ({
  subject: t('{title} is cancelled', { title: show.title }),
  paragraphs: [t('We are sorry: this show has been called off.'), ...refunded(show)],
  facts: wasToStart(show),
});

export const showCancelledForHost = (show: Titled & Start): Letter => ({
  ...showCancelled({ ...show, hasTicket: false }),
  paragraphs: [
    t(
      'Your show is cancelled. Its audience is being told, and any tickets are being refunded in full.',
    ),
  ],
});

export const showMissed = (show: Titled & Start): Letter => ({
  subject: t('{title} did not take place', { title: show.title }),
  paragraphs: [t('We are sorry: this show never went on air, so there is no replay.')],
  facts: wasToStart(show),
});

export const showTakenDown = (show: Titled & Start & Reader): Letter => ({
  subject: t('{title} has been taken down', { title: show.title }),
  paragraphs: [
    t('We are sorry: an admin has taken this show down, and it is cancelled.'),
    ...refunded(show),
  ],
  facts: wasToStart(show),
});

export const showInDoubt = (show: Linked & Reader): Letter => ({
  subject: t('{title} is in doubt', { title: show.title }),
  paragraphs: [
    t(
      'Its host cannot broadcast at the moment. If that is still so at the announced time, the show is cancelled.',
    ),
    ...ifHolder(show, t('Whatever you paid for your ticket is then refunded in full.')),
  ],
  action: seePage(show),
});

export const showInDoubtForHost = (show: Linked): Letter => ({
  ...showInDoubt({ ...show, hasTicket: false }),
  paragraphs: [
    t(
      'While your account is suspended, no tickets are sold. If it still is at the announced time, the show is cancelled.',
    ),
  ],
});

export const showGoesAhead = (show: Linked & Start): Letter => ({
  subject: t('{title} goes ahead', { title: show.title }),
  paragraphs: [t('Its host can broadcast again, and the show stands as announced.')],
  facts: start(t('Start', { context: 'when a show begins' }), show),
  action: seePage(show),
});

export const showCutShort = (show: Titled & Reader): Letter => ({
  subject: t('{title} was cut short', { title: show.title }),
  paragraphs: [
    t('This show ended too soon. We are looking into it, and will write again.'),
    ...ifHolder(show, t('Meanwhile your payment stays with us, and has not gone to the host.')),
  ],
});

export const showCutShortForHost = (show: Titled): Letter => ({
  ...showCutShort({ ...show, hasTicket: false }),
  paragraphs: [
    t(
      'Your show was cut short, so its ticket income waits until an admin has paid it out or refunded it.',
    ),
  ],
});

export const showCutShortForAdmins = (show: Titled): Letter => ({
  ...showCutShort({ ...show, hasTicket: false }),
  paragraphs: [
    t(
      'This show was cut short. Its ticket income waits for you to pay the host or refund the buyers.',
    ),
  ],
  action: { label: t('Decide'), path: '/admin/orders' },
});

export const showStands = (show: Linked): Letter => ({
  subject: t('{title} stands as it was broadcast', { title: show.title }),
  paragraphs: [
    t('We have looked into this show, and it is not refunded. Its replay stays open to you.'),
  ],
  action: seePage(show),
});

export const showStandsForHost = (show: Linked): Letter => ({
  ...showStands(show),
  paragraphs: [t('An admin has paid out your ticket income.')],
});

export const showRefunded = (show: Titled & Reader): Letter => ({
  subject: t('{title} is refunded', { title: show.title }),
  paragraphs: [
    t('We are sorry: this show fell short of what was announced, and is cancelled.'),
    ...refunded(show),
  ],
});

export const showRefundedForHost = (show: Titled): Letter => ({
  ...showRefunded({ ...show, hasTicket: false }),
  paragraphs: [t('Your show was cut short, and its tickets are refunded in full.')],
});

export const showMadeFree = (show: Linked & Reader): Letter => ({
  subject: t('{title} is now free', { title: show.title }),
  paragraphs: [
    t('This show no longer needs a ticket, and you are still welcome.'),
    ...refunded(show),
  ],
  action: seePage(show),
});

export const showMadePaid = (show: Linked): Letter => ({
  subject: t('{title} is no longer open to all', { title: show.title }),
  paragraphs: [t('The host has changed who can watch this show. See its page for how to get in.')],
  action: seePage(show),
});
