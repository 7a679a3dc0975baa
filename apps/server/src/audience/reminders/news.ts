import type { ShowNews } from '../../catalogue/items';

/** The words of one piece of news, for each party that is told. */
export interface Telling {
  /** Follows the show's title. */
  subject: string;
  /** Ticket and pass holders, and those with a reminder. */
  audience?: string;
  /** Added for those who have a ticket. */
  holder?: string;
  host?: string;
  admins?: string;
  /** Names the start among the facts, and attaches a calendar file. */
  start?: string;
  /** Left out where the show's page no longer opens, or has nothing to say. */
  link?: 'page' | 'play';
  /** Nobody is to be reminded of it any more. */
  final?: boolean;
}

const REFUNDED = 'Whatever you paid for your ticket is refunded in full.';

export const NEWS: Record<ShowNews, Telling> = {
  moved: {
    subject: 'has a new time',
    audience: 'The host has moved this show. Tickets and reminders move with it.',
    start: 'New start',
    link: 'page',
  },
  startedEarly: {
    subject: 'has started early',
    audience:
      'The host has gone on air before the announced time. Join now, or watch the replay afterwards.',
    link: 'play',
  },
  stillRehearsing: {
    subject: 'is due, and you are still rehearsing',
    host: 'Your audience cannot see you yet. Open the stage and choose “Go on air”.',
    link: 'play',
  },
  cancelled: {
    subject: 'is cancelled',
    audience: 'We are sorry: this show has been called off.',
    holder: REFUNDED,
    host: 'Your show is cancelled. Its audience has been told, and any tickets are refunded in full.',
    start: 'It was to start',
    final: true,
  },
  missed: {
    subject: 'did not take place',
    audience: 'We are sorry: this show never went on air, so there is no replay.',
    start: 'It was to start',
    final: true,
  },
  takenDown: {
    subject: 'has been taken down',
    audience: 'We are sorry: an admin has taken this show down, and it is cancelled.',
    holder: REFUNDED,
    start: 'It was to start',
    final: true,
  },
  hostSuspended: {
    subject: 'is in doubt',
    audience:
      'Its host cannot broadcast at the moment. If that is still so at the announced time, the show is cancelled.',
    holder: 'Whatever you paid for your ticket is then refunded in full.',
    host: 'While your account is suspended, no tickets are sold. If it still is at the announced time, the show is cancelled.',
    link: 'page',
  },
  hostRestored: {
    subject: 'goes ahead',
    audience: 'Its host can broadcast again, and the show stands as announced.',
    start: 'Start',
    link: 'page',
  },
  held: {
    subject: 'was cut short',
    audience: 'This show ended too soon. We are looking into it, and will write again.',
    holder: 'Meanwhile your payment stays with us, and has not gone to the host.',
    host: 'Your show was cut short, so its ticket income waits until an admin has paid it out or refunded it.',
    admins:
      'This show was cut short. Its ticket income waits for you to pay the host or refund the buyers.',
    final: true,
  },
  paidOut: {
    subject: 'stands as it was broadcast',
    audience:
      'We have looked into this show, and it is not refunded. Its replay stays open to you.',
    host: 'An admin has paid out your ticket income.',
    link: 'page',
  },
  refunded: {
    subject: 'is refunded',
    audience: 'We are sorry: this show fell short of what was announced, and is cancelled.',
    holder: REFUNDED,
    host: 'Your show was cut short, and its tickets are refunded in full.',
  },
  madeFree: {
    subject: 'is now free',
    audience: 'This show no longer needs a ticket, and you are still welcome.',
    holder: REFUNDED,
    link: 'page',
  },
  madePaid: {
    subject: 'is no longer open to all',
    audience: 'The host has changed who can watch this show. See its page for how to get in.',
    link: 'page',
  },
};
