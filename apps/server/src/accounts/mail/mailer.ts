import type { Site } from '@houselights/contracts/site';
import { createTransport } from 'nodemailer';
import { readSettings, setting, StartupError } from '../../platform/platform';
import type { Platform, Queue, Tx } from '../../platform/platform';
import { seal, unseal } from '../../platform/secrets';
import { loginKey } from '../users';
import { renderMail, type Mail, type RenderedMail } from './render';
import { inboxMessages } from './tables';

export interface Mailer {
  /** The message goes out only if `tx` commits, and is tried again while the mail server is down. */
  send(tx: Tx, mail: Mail): Promise<void>;
}

/** Sealed, because a message may hold a link or a code that opens an account. */
const outgoing: Queue<{ sealed: string }> = {
  name: 'mail',
  retries: 10,
  retryDelayS: 5,
  timeLimitS: 120,
};

const SMTP_TIMEOUT_MS = 20_000;

type Needs = Pick<Platform, 'config' | 'jobs' | 'key' | 'now'>;

export function createMailer({ config, jobs, key, now }: Needs, site: Site): Mailer {
  const { SMTP_URL, MAIL_FROM } = readSettings(config.env, {
    SMTP_URL: setting.address('smtp', 'smtps'),
    MAIL_FROM: setting.text(),
  });
  if (!SMTP_URL) {
    if (config.mode === 'production') {
      throw new StartupError('Production mode needs SMTP_URL: accounts are confirmed by mail.');
    }
    return {
      async send(tx, mail) {
        const { to, subject, text, html } = renderMail(site, mail);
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

  const from = MAIL_FROM ?? { name: site.name, address: `no-reply@${new URL(site.url).hostname}` };
  const transport = createTransport({
    url: SMTP_URL,
    connectionTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  jobs.handle(outgoing, async ({ sealed }) => {
    const { to, ...mail } = JSON.parse(await unseal(key('mail'), sealed)) as RenderedMail;
    await transport.sendMail({ ...mail, from, to: { name: '', address: to } });
  });
  return {
    async send(tx, mail) {
      const sealed = await seal(key('mail'), JSON.stringify(renderMail(site, mail)));
      // A code lasts two minutes, so it must not wait behind a batch of reminders.
      await jobs.enqueue(tx, outgoing, { sealed }, { priority: mail.code ? 1 : 0 });
    },
  };
}
