export const DATABASE_DOWN = 'The database does not answer. Try again shortly.';
export const STORAGE_DOWN = 'The media storage does not answer. Try again shortly.';
export const DISK_FULL = 'The server’s disk is full. Try again once it has room.';

/** Something that the site stands on is away for now. The message is fit for a visitor. */
export class Outage extends Error {
  override name = 'Outage';
}

/** 53100 is PostgreSQL's code; ffmpeg has only the words. */
const FULL = /^(ENOSPC|EDQUOT|53100) |No space left on device|Disk quota exceeded/;
/** PostgreSQL's codes for a broken, refused or ended connection, and its driver's words for one. */
const DISCONNECTED =
  /^(08...|57P0[123]|53300) | (Connection terminated|Client (has encountered a connection error|was closed)|timeout exceeded when trying to connect)/;
const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN) /;

/** What to tell people if an outage is behind this error, or undefined for any other fault. */
export function outageOf(error: unknown, inQuery = false): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  const { name, code, message, cause } = error as NodeJS.ErrnoException;
  if (name === 'Outage') return message;
  // A failed query's own message quotes its values, which anyone may have written.
  if ('params' in error) return outageOf(cause, true);
  const text = `${code} ${inQuery && code ? '' : message}`;
  if (FULL.test(text)) return DISK_FULL;
  if (DISCONNECTED.test(text) || (inQuery && NETWORK.test(text))) return DATABASE_DOWN;
  return outageOf(cause);
}
