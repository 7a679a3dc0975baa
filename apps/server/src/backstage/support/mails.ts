import { answers } from '@houselights/contracts/answers';
import { phrase, t } from '@houselights/contracts/i18n';
import { correctionSchema } from '@houselights/contracts/schemas/support';
import { object } from 'yup';
import { mailsTo } from '../../accounts/mail';
import {
  emailKey,
  getUser,
  isGuest,
  lockUser,
  setGuestEmail,
  updateUser,
} from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { idField, idParams, refuse, route, type Route } from '../../platform/http';
import { FOR_SUPPORT, mailsKey, PERSON, STAFF_MAILS, type Desk } from './desk';
import { powersOver, requireMayHelp } from './person';

/** Every link goes to the person's own address, and none is ever shown to the staff. */
export function mailRoutes({ db, events, mailer, limits, links }: Desk): Route[] {
  return [
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: `${PERSON}/mails/:mailId/resend`,
      summary: 'Send a mail again',
      answer: answers.done,
      note: '409 unless the mail is `repeatable`.',
      params: object({ id: idField(), mailId: idField() }),
      async handler({ caller, params: { id, mailId }, request }) {
        await limits.spend(STAFF_MAILS, mailsKey(id));
        const { subject } = await db.transaction(async (tx) => {
          const user = requireMayHelp(caller, await lockUser(tx, id));
          const mail = (await mailsTo(tx, user)).find(({ _id }) => _id === mailId);
          if (!mail) throw refuse.notFound(t('That mail was not found.'));
          if (!mail.repeatable)
            throw refuse.conflict(
              t('This mail went to another address, or no copy of it is kept.'),
            );
          await mailer.sendAgain(tx, mailId);
          return mail;
        });
        describeAct(request, {
          subject: '',
          personId: id,
          changes: [{ what: phrase('Mail'), to: subject, personal: true }],
        });
        return {};
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: `${PERSON}/link`,
      summary: 'Send a link to get in',
      answer: answers.done,
      note: 'It confirms an unconfirmed account, and resets any other’s password. A guest’s link is in their receipt.',
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        await limits.spend(STAFF_MAILS, mailsKey(id));
        await db.transaction(async (tx) => {
          const user = requireMayHelp(caller, await lockUser(tx, id));
          if (isGuest(user))
            throw refuse.conflict(t('A guest’s link is in their receipt. Send that again.'));
          await links.send(tx, {
            kind: user.confirmedAt ? 'reset' : 'confirm',
            userId: id,
            email: user.email,
          });
        });
        describeAct(request, { subject: '', personId: id });
        return {};
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'PUT',
      url: `${PERSON}/email`,
      summary: 'Correct an address',
      answer: answers.done,
      note: 'Only one that nobody has proved. Earlier links end, and the confirmation or a guest’s receipts go to the new address.',
      params: idParams,
      body: correctionSchema(),
      async handler({ caller, params: { id }, body: { email }, request }) {
        requireMayHelp(caller, await getUser(db, id), 'export');
        await limits.spend(STAFF_MAILS, mailsKey(id));
        const from = await db.transaction(async (tx) => {
          const user = await lockUser(tx, id);
          if (!powersOver(caller, user).correct)
            throw refuse.conflict(t('This address is confirmed, so only its owner can change it.'));
          if (emailKey(user.email) === emailKey(email)) return null;
          await links.forget(tx, id);
          if (isGuest(user)) {
            await setGuestEmail(tx, id, email);
            await events.emit(tx, 'guestEmailCorrected', { userId: id });
          } else {
            await updateUser(tx, id, { email });
            await links.send(tx, { kind: 'confirm', userId: id, email });
          }
          return user.email;
        });
        describeAct(request, {
          subject: '',
          personId: id,
          changes: from ? [{ what: phrase('Email'), from, to: email, personal: true }] : [],
        });
        return {};
      },
    }),
  ];
}
