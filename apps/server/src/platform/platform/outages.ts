import { phrase, type Phrase } from '@houselights/contracts/i18n';

export const DATABASE_DOWN = phrase('The database does not answer. Try again shortly.');
export const STORAGE_DOWN = phrase('The media storage does not answer. Try again shortly.');
export const DISK_FULL = phrase('The server’s disk is full. Try again once it has room.');

/** One of the above for the log, which is English whoever is calling. */
export const forTheLog = ({ message }: Phrase): string =>
  typeof message === 'string' ? message : message.text;

/** Something that the site stands on is away for now. The reason is fit for a visitor. */
export class Outage extends Error {
  override name = 'Outage';

  constructor(
    readonly reason: Phrase,
    options?: ErrorOptions,
  ) {
    super(forTheLog(reason), options);
  }
}

/** The system's codes, and PostgreSQL's. */
const FULL = /^(ENOSPC|EDQUOT|53100)$/;
/** PostgreSQL's codes for a broken, refused or ended connection. */
const DISCONNECTED = /^(08...|57P0[123]|53300)$/;
const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;

/** What to tell people if an outage is behind this error, or undefined for any other fault. */
export function outageOf(error: unknown, inQuery = false): Phrase | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { name, code = '', cause } = error as NodeJS.ErrnoException;
  if (name === 'Outage') return (error as Outage).reason;
  // Drizzle's wrapper: only under it is a network fault known to be the database's.
  if ('params' in error) return outageOf(cause, true);
  if (FULL.test(code)) return DISK_FULL;
  if (DISCONNECTED.test(code) || (inQuery && NETWORK.test(code))) return DATABASE_DOWN;
  return outageOf(cause);
}
