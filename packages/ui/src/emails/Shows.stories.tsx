import { mails } from '@houselights/contracts/mails';
import type { Meta } from '@storybook/react';
import { hoursFromNow } from '../fixtures';
import { mailStory } from '../fixtures/mails';

export default { title: 'Emails/Shows' } satisfies Meta;

const titled = { title: 'Loud on Purpose' };
const linked = { ...titled, showId: '6a303d2057c1e84b9f02d7b4' };
const start = { startsAt: hoursFromNow(6), timeZone: 'America/New_York' };
const holder = { hasTicket: true };

export const ReminderStartsSoon = mailStory(mails.showReminder, {
  ...linked,
  ...start,
  isLive: false,
});
export const ReminderLiveNow = mailStory(mails.showReminder, { ...linked, ...start, isLive: true });
export const NewTime = mailStory(mails.showMoved, { ...linked, ...start });
export const StartedEarly = mailStory(mails.showStartedEarly, linked);
export const StillRehearsingForHost = mailStory(mails.showDueForHost, linked);
export const Cancelled = mailStory(mails.showCancelled, { ...titled, ...start, ...holder });
export const CancelledForHost = mailStory(mails.showCancelledForHost, { ...titled, ...start });
export const DidNotTakePlace = mailStory(mails.showMissed, { ...titled, ...start });
export const TakenDown = mailStory(mails.showTakenDown, { ...titled, ...start, ...holder });
export const InDoubt = mailStory(mails.showInDoubt, { ...linked, ...holder });
export const InDoubtForHost = mailStory(mails.showInDoubtForHost, linked);
export const GoesAhead = mailStory(mails.showGoesAhead, { ...linked, ...start });
export const CutShort = mailStory(mails.showCutShort, { ...titled, ...holder });
export const CutShortForHost = mailStory(mails.showCutShortForHost, titled);
export const CutShortForAdmins = mailStory(mails.showCutShortForAdmins, titled);
export const StandsAsBroadcast = mailStory(mails.showStands, linked);
export const PaidOutForHost = mailStory(mails.showStandsForHost, linked);
export const Refunded = mailStory(mails.showRefunded, { ...titled, ...holder });
export const RefundedForHost = mailStory(mails.showRefundedForHost, titled);
export const NowFree = mailStory(mails.showMadeFree, { ...linked, ...holder });
export const NoLongerOpenToAll = mailStory(mails.showMadePaid, linked);

const decided = { title: 'Lanterns on the Weir', showId: 's' };
export const AwaitsApproval = mailStory(mails.showAwaitsApproval, {
  title: decided.title,
  host: 'marsh_harrier',
});
export const Approved = mailStory(mails.showApproved, { ...decided, note: '' });
export const Declined = mailStory(mails.showDeclined, {
  ...decided,
  note: 'Please say who else is playing.',
});
