/** Leaving a list from any of its mails, in one click as RFC 8058 describes, or from a page. */
import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { listOfToken, unsubscribePath, type MailList } from '@houselights/contracts/mailLists';
import { object, string } from 'yup';
import { NO_BODY, refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';

/** Who is on which list. */
export interface Membership {
  list: MailList;
  /** What the list's module needs to find them, such as an id: letters, digits, `-` and `_`. */
  member: string;
}

declare module '../../platform/platform/events' {
  interface Events {
    /** The list's module must stop writing to them. It may come twice, or after they have gone. */
    unsubscribed: Membership;
  }
}

const PURPOSE = 'mail-lists';
const CALL = '/api/unsubscribe';

/** Signed, not stored, so that the link in the oldest mail still works. */
const tokenOf = (signer: Buffer, { list, member }: Membership): string =>
  `${list}~${member}~${digest(signer, `${list}~${member}`)}`;

export const unsubscribeToken = (key: Platform['key'], membership: Membership): string =>
  tokenOf(key(PURPOSE), membership);

/** `prepared` keeps the address on one line: some mailboxes cannot read a folded one. */
export const unsubscribeHeaders = (siteUrl: string, token: string): object => ({
  'List-Unsubscribe': { prepared: true, value: `<${siteUrl}${CALL}/${token}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

export function unsubscribeRoutes({
  db,
  events,
  key,
}: Pick<Platform, 'db' | 'events' | 'key'>): Route[] {
  function membershipIn(token: string): Membership {
    const list = listOfToken(token);
    const membership = list && { list, member: token.split('~')[1] ?? '' };
    const signers = key.withOld(PURPOSE);
    if (membership && signers.some((signer) => sameSignature(token, tokenOf(signer, membership))))
      return membership;
    throw refuse.notFound(t('This link is incomplete. Open it again from the email.'));
  }

  const call = {
    url: `${CALL}/:token`,
    access: 'public',
    params: object({ token: string().required() }),
  } as const;
  return [
    route({
      ...call,
      method: 'POST',
      summary: 'Leave the list that a mail came from',
      answer: answers.done,
      note: 'The same if they had already left. Any body is ignored.',
      rawBody: { maxBytes: 4096 },
      async handler({ params }) {
        const membership = membershipIn(params.token);
        await db.transaction((tx) => events.emit(tx, 'unsubscribed', membership));
        return {};
      },
    }),
    route({
      ...call,
      method: 'GET',
      summary: 'Go to the page that offers to unsubscribe',
      answer: NO_BODY,
      status: 303,
      note: 'It changes nothing, since mail scanners open every link.',
      handler({ params, reply }) {
        membershipIn(params.token);
        return reply.header('location', unsubscribePath(params.token)).send();
      },
    }),
  ];
}
