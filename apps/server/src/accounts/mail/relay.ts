import { createTransport } from 'nodemailer';
import { readSettings, setting, type Environment } from '../../platform/platform';

export interface Relay {
  /** Without the user and password. Its query holds options for the transport. */
  url: URL;
  auth: { user: string; pass: string } | undefined;
}

const TIMEOUT_MS = 20_000;
/** Well within the socket's timeout, so that a connection with nothing to do ends in good order. */
const IDLE_MS = 10_000;
/** The user ends at the first colon and the password at the last `@`, whatever lies between. */
const PARTS = /^(smtps?:\/\/)(?:([^:]*)(?::(.*))?@)?([^@]+)$/i;

/** Text that is not percent-encoding from end to end is taken as it was typed. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function parse(address: string): Relay | undefined {
  const [, scheme = '', user = '', pass = '', rest = ''] = PARTS.exec(address) ?? [];
  if (!URL.canParse(scheme + rest)) return undefined;
  const auth = user || pass ? { user: decoded(user), pass: decoded(pass) } : undefined;
  return { url: new URL(scheme + rest), auth };
}

/** The mail server that the settings name, if any. */
export function readRelay(env: Environment): Relay | undefined {
  const { SMTP_URL } = readSettings(env, {
    SMTP_URL: setting
      .text()
      .test(
        'address',
        'SMTP_URL must be an address that starts with smtp:// or smtps://',
        (value) => value === undefined || parse(value) !== undefined,
      ),
  });
  return SMTP_URL ? parse(SMTP_URL) : undefined;
}

/** Connections are opened as they are needed, and each carries many messages. Close it when done. */
export const openPool = (
  { url, auth }: Relay,
  maxConnections: number,
): ReturnType<typeof createTransport> =>
  createTransport({
    url: url.href,
    auth,
    pool: true,
    maxConnections,
    idleTimeout: IDLE_MS,
    connectionTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
