import { unsubscribePath } from '@houselights/contracts/mailLists';
import { renderMail, type Mail, type RenderedMail } from '@houselights/contracts/mails';
import type { Site } from '@houselights/contracts/site';
import { readSettings, setting, StartupError } from '../../platform/platform';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { seal, unsealWithAny } from '../../platform/secrets';
import { loginKey } from '../users';
import { unsubscribeHeaders, unsubscribeToken, type Membership } from './lists';
import { openPool, readRelay } from './relay';
import { inboxMessages } from './tables';

/** An account's row is one. With no language, or one that is off, the site's default is used. */
export interface Recipient {
  email: string;
  language: string | null;
}

/** Called in the recipient's language, so all wording and formatting belongs inside it. */
export type WriteMail = () => Omit<Mail, 'to'>;

export interface Mailer {
  /**
   * The message goes out only if `tx` commits, and is tried again while the mail server is down.
   * With `membership` it is bulk mail that can be stopped in one click, which announces `unsubscribed`.
   */
  send(tx: Tx, to: Recipient, write: WriteMail, membership?: Membership): Promise<void>;
}

/** Sealed, because a message may hold a link or a code that opens an account. */
type Lane = Queue<{ sealed: string }> & { atOnce: number };

/** One message is one job, so a refusal repeats no other. Each lane has connections of its own. */
const TERMS = { retries: 10, retryDelayS: 5, timeLimitS: 120 };
const personal: Lane = { ...TERMS, name: 'mail', atOnce: 2 };
export const BULK_MAIL = 'mail-bulk';
const bulk: Lane = { ...TERMS, name: BULK_MAIL, atOnce: 8 };

/** From 1 up, because an upgraded site may still have reminders at 0 in the personal lane. */
const priorityOf = ({ code, urgency }: Mail): number => (code ? 3 : urgency === 'awaited' ? 2 : 1);

type Needs = Pick<Platform, 'config' | 'jobs' | 'key' | 'languages' | 'now'>;

export function createMailer({ config, jobs, key, languages, now }: Needs, site: Site): Mailer {
  const compose = (
    { email, language }: Recipient,
    write: WriteMail,
    membership: Membership | undefined,
  ): { mail: Mail; rendered: RenderedMail; headers?: object } =>
    languages.speak(languages.choose(language), () => {
      const token = membership && unsubscribeToken(key, membership);
      const mail: Mail = {
        ...(token && { urgency: 'bulk', unsubscribePath: unsubscribePath(token) }),
        ...write(),
        to: email,
      };
      const headers = token ? unsubscribeHeaders(site.url, token) : undefined;
      return { mail, rendered: renderMail(site, mail), headers };
    });

  const { MAIL_FROM } = readSettings(config.env, { MAIL_FROM: setting.text() });
  const relay = readRelay(config.env);
  if (!relay) {
    if (config.mode === 'production') {
      throw new StartupError('Production mode needs SMTP_URL: accounts are confirmed by mail.');
    }
    return {
      async send(tx, recipient, write, membership) {
        const { to, subject, text, html } = compose(recipient, write, membership).rendered;
        await tx.insert(inboxMessages).values({
          recipient: to,
          recipientKey: loginKey(to),
          subject,
          text,
          html,
          sentAt: now(),
        });
      },
    };
  }

  const { hostname } = new URL(site.url);
  const from = MAIL_FROM ?? { name: site.name, address: `no-reply@${hostname}` };
  for (const lane of [personal, bulk]) {
    const pool = openPool(relay, lane.atOnce);
    const close = (): void => pool.close();
    jobs.handle(lane, async ({ sealed }, { signal }) => {
      // A listener is added only once. Messages that are on their way finish first.
      signal.addEventListener('abort', close);
      const opened = await unsealWithAny(key.withOld('mail'), sealed);
      if (!opened)
        throw new Error('This mail was sealed with another secret. Name it as OLD_APP_SECRET.');
      const { to, ...mail } = JSON.parse(opened) as RenderedMail;
      await pool.sendMail({ ...mail, from, to: { name: '', address: to } });
    });
  }
  return {
    async send(tx, recipient, write, membership) {
      const { mail, rendered, headers } = compose(recipient, write, membership);
      // Fixed now, so that a mailbox can tell a repeat, should the relay's answer be lost.
      const messageId = `<${crypto.randomUUID()}@${hostname}>`;
      const message = JSON.stringify({ ...rendered, messageId, headers });
      await jobs.enqueue(
        tx,
        mail.urgency === 'bulk' ? bulk : personal,
        { sealed: await seal(key('mail'), message) },
        // A list's mail gives way to a show's reminders.
        { priority: membership && mail.urgency === 'bulk' ? 0 : priorityOf(mail) },
      );
    },
  };
}
