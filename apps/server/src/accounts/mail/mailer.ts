import { t } from '@houselights/contracts/i18n';
import { unsubscribePath } from '@houselights/contracts/mailLists';
import { renderMail, type Mail, type RenderedMail } from '@houselights/contracts/mails';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import {
  preparedInsert,
  readSettings,
  setting,
  StartupError,
  type Platform,
  type Queue,
  type Tx,
} from '../../platform/platform';
import { seal, unsealWithAny } from '../../platform/secrets';
import { loginKey } from '../users';
import { unsubscribeHeaders, unsubscribeToken, type Membership } from './lists';
import { isWorthCopying, logMail, noteOutcome, subjectToLog } from './log';
import { openPool, readRelay } from './relay';
import { inboxMessages, sentMails } from './tables';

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

export interface LoggingMailer extends Mailer {
  /** Sends a logged mail's copy to the address that it first went to. */
  sendAgain(tx: Tx, logId: string): Promise<void>;
}

/** Sealed, because a message may hold a link or a code that opens an account. */
type Lane = Queue<{ sealed: string; logId?: string }> & { atOnce: number };

/** One message is one job, so a refusal repeats no other. Each lane has connections of its own. */
const TERMS = { retries: 10, retryDelayS: 5, timeLimitS: 120 };
const personal: Lane = { ...TERMS, name: 'mail', atOnce: 2 };
export const BULK_MAIL = 'mail-bulk';
const bulk: Lane = { ...TERMS, name: BULK_MAIL, atOnce: 8 };

/** From 1 up, because an upgraded site may still have reminders at 0 in the personal lane. */
const priorityOf = ({ code, urgency }: Mail): number => (code ? 3 : urgency === 'awaited' ? 2 : 1);

const putInInbox = preparedInsert(inboxMessages);

type Needs = Pick<Platform, 'config' | 'db' | 'jobs' | 'key' | 'languages' | 'now'>;

type Message = RenderedMail & { headers?: object | undefined };
/** Hands a message to the demo's inbox, or to the queue. Gives the sealed form, if it has made one. */
type Post = (
  tx: Tx,
  message: Message,
  way: { lane: Lane; priority: number; logId: string },
) => Promise<string | undefined>;

export function createMailer(
  { config, db, jobs, key, languages, now }: Needs,
  site: Site,
): LoggingMailer {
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

  const mailerBy = (post: Post, state: 'sent' | 'queued'): LoggingMailer => ({
    async send(tx, recipient, write, membership) {
      const { mail, rendered, headers } = compose(recipient, write, membership);
      const message = { ...rendered, headers };
      const logId = crypto.randomUUID();
      const isBulk = mail.urgency === 'bulk';
      // A list's mail gives way to a show's reminders, and is logged only if it fails.
      const isList = membership && isBulk;
      const posted = await post(tx, message, {
        logId,
        lane: isBulk ? bulk : personal,
        priority: isList ? 0 : priorityOf(mail),
      });
      if (isList) return;
      const sealed = isWorthCopying(mail)
        ? (posted ?? (await seal(key('mail'), JSON.stringify(message))))
        : null;
      const subject = subjectToLog(rendered.subject, mail);
      await logMail(tx, { id: logId, to: rendered.to, subject, state, sealed, at: now() });
    },
    async sendAgain(tx, id) {
      const [logged] = await tx.select().from(sentMails).where(eq(sentMails.id, id));
      const opened = logged?.sealed && (await unsealWithAny(key.withOld('mail'), logged.sealed));
      if (!logged || !opened) throw refuse.conflict(t('No copy of this mail is kept.'));
      const logId = crypto.randomUUID();
      await post(tx, JSON.parse(opened) as Message, { logId, lane: personal, priority: 2 });
      await logMail(tx, { ...logged, id: logId, to: logged.recipient, state, at: now() });
    },
  });

  const { MAIL_FROM } = readSettings(config.env, { MAIL_FROM: setting.text() });
  const relay = readRelay(config.env);
  if (!relay) {
    if (config.mode === 'production') {
      throw new StartupError('Production mode needs SMTP_URL: accounts are confirmed by mail.');
    }
    return mailerBy(async (tx, { to, subject, text, html }) => {
      await putInInbox(tx, {
        recipient: to,
        recipientKey: loginKey(to),
        subject,
        text,
        html,
        sentAt: now(),
      });
      return undefined;
    }, 'sent');
  }

  const { hostname } = new URL(site.url);
  const from = MAIL_FROM ?? { name: site.name, address: `no-reply@${hostname}` };
  for (const lane of [personal, bulk]) {
    const pool = openPool(relay, lane.atOnce);
    const close = (): void => pool.close();
    jobs.handle(lane, async ({ sealed, logId }, { signal, lastAttempt }) => {
      // A listener is added only once. Messages that are on their way finish first.
      signal.addEventListener('abort', close);
      const opened = await unsealWithAny(key.withOld('mail'), sealed);
      if (!opened)
        throw new Error('This mail was sealed with another secret. Name it as OLD_APP_SECRET.');
      const { to, ...mail } = JSON.parse(opened) as RenderedMail;
      try {
        await pool.sendMail({ ...mail, from, to: { name: '', address: to } });
      } catch (error) {
        if (logId && lastAttempt && lane === bulk)
          await logMail(db, { id: logId, to, subject: mail.subject, state: 'failed', at: now() });
        if (logId) await noteOutcome(db, logId, lastAttempt ? 'failed' : 'retrying', error);
        throw error;
      }
      // Failing here would send it twice.
      if (logId) await noteOutcome(db, logId, 'sent').catch(() => undefined);
    });
  }
  return mailerBy(async (tx, message, { lane, priority, logId }) => {
    // Fixed now, so that a mailbox can tell a repeat, should the relay's answer be lost.
    const messageId = `<${crypto.randomUUID()}@${hostname}>`;
    const sealed = await seal(key('mail'), JSON.stringify({ ...message, messageId }));
    await jobs.enqueue(tx, lane, { sealed, logId }, { priority });
    return sealed;
  }, 'queued');
}
