import type { SessionJar, StoredSession } from '../runtime/http';

const NAME = 'houselights_session';
const REMEMBERED_S = 90 * 24 * 3600;

function parse(cookies: string): StoredSession | undefined {
  const fields = new URLSearchParams(new RegExp(`(?:^|; )${NAME}=([^;]*)`).exec(cookies)?.[1]);
  const accessToken = fields.get('token');
  // Anything else could not be sent as a header.
  if (!accessToken || !/^[\w.~+/=-]+$/.test(accessToken)) return undefined;
  return {
    accessToken,
    remember: fields.has('remember'),
    refreshedAtMs: Number(fields.get('refreshed')) || 0,
  };
}

function serialize(session: StoredSession | undefined, secure: boolean): string {
  // eslint-disable-next-line words/no-bare-string -- A cookie's attributes.
  const attributes = `Path=/; SameSite=Lax${secure ? '; Secure' : ''}`;
  if (!session) return `${NAME}=; Max-Age=0; ${attributes}`;
  const fields = new URLSearchParams({
    token: session.accessToken,
    refreshed: String(session.refreshedAtMs),
  });
  return session.remember
    ? `${NAME}=${fields}&remember; Max-Age=${REMEMBERED_S}; ${attributes}`
    : `${NAME}=${fields}; ${attributes}`;
}

/** The session in a cookie, or in memory for as long as the page lasts where cookies are blocked. */
export function createCookieJar(
  holder: { cookie: string },
  secure: boolean,
  locks?: LockManager,
): SessionJar {
  let unsaved: StoredSession | undefined;
  const stored = (): StoredSession | undefined => {
    try {
      return parse(holder.cookie);
    } catch {
      return undefined;
    }
  };
  return {
    read: () => unsaved ?? stored(),
    write(session) {
      try {
        holder.cookie = serialize(session, secure);
      } catch {
        // The check below finds that it was not stored.
      }
      unsaved = stored()?.accessToken === session?.accessToken ? undefined : session;
    },
    // Web Locks need HTTPS and storage. Without them, the server's reuse window covers two tabs at once.
    async lock(work) {
      let began = false;
      try {
        if (locks) return await locks.request(NAME, () => ((began = true), work()));
      } catch (error) {
        if (began) throw error;
      }
      return work();
    },
  };
}
