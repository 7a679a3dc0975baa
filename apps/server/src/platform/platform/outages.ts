export const DATABASE_DOWN = 'The database does not answer. Try again shortly.';
export const STORAGE_DOWN = 'The media storage does not answer. Try again shortly.';
export const DISK_FULL = 'The server’s disk is full. Try again once it has room.';

/** Something that the site stands on is away for now. The message is fit for a visitor. */
export class Outage extends Error {
  override name = 'Outage';
}

/** The system's codes, and PostgreSQL's. */
const FULL = /^(ENOSPC|EDQUOT|53100)$/;
/** PostgreSQL's codes for a broken, refused or ended connection. */
const DISCONNECTED = /^(08...|57P0[123]|53300)$/;
const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;

/** What to tell people if an outage is behind this error, or undefined for any other fault. */
export function outageOf(error: unknown, inQuery = false): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { name, code = '', message, cause } = error as NodeJS.ErrnoException;
  if (name === 'Outage') return message;
  // Drizzle's wrapper: only under it is a network fault known to be the database's.
  if ('params' in error) return outageOf(cause, true);
  if (FULL.test(code)) return DISK_FULL;
  if (DISCONNECTED.test(code) || (inQuery && NETWORK.test(code))) return DATABASE_DOWN;
  return outageOf(cause);
}
