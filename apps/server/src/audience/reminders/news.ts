import { mails, type Letter, type ShowValues } from '@houselights/contracts/mails';
import type { ShowNews } from '../../catalogue/items';

type Write = (show: ShowValues) => Letter;

/** The mail that each party gets about one piece of news. */
export interface Telling {
  /** Ticket and pass holders, and those with a reminder. */
  audience?: Write;
  host?: Write;
  admins?: Write;
  /** Attaches a calendar file. */
  calendar?: boolean;
  /** Nobody is to be reminded of it any more. */
  final?: boolean;
}

export const NEWS: Record<ShowNews, Telling> = {
  moved: { audience: mails.showMoved, calendar: true },
  startedEarly: { audience: mails.showStartedEarly },
  stillRehearsing: { host: mails.showDueForHost },
  cancelled: {
    audience: mails.showCancelled,
    host: mails.showCancelledForHost,
    calendar: true,
    final: true,
  },
  missed: { audience: mails.showMissed, calendar: true, final: true },
  takenDown: { audience: mails.showTakenDown, calendar: true, final: true },
  hostSuspended: { audience: mails.showInDoubt, host: mails.showInDoubtForHost },
  hostRestored: { audience: mails.showGoesAhead, calendar: true },
  held: {
    audience: mails.showCutShort,
    host: mails.showCutShortForHost,
    admins: mails.showCutShortForAdmins,
    final: true,
  },
  paidOut: { audience: mails.showStands, host: mails.showStandsForHost },
  refunded: { audience: mails.showRefunded, host: mails.showRefundedForHost },
  madeFree: { audience: mails.showMadeFree },
  madePaid: { audience: mails.showMadePaid },
};
