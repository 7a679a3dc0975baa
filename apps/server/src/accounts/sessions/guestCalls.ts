import { t } from '@houselights/contracts/i18n';
import { refuse, type Route } from '../../platform/http';

/** The starts of the addresses at which a guest may change something. A new call is closed to them. */
const OPEN = [
  '/api/attempts/',
  '/api/claims',
  '/api/dev/sandbox/',
  '/api/donations',
  '/api/embeds/:id/passes',
  '/api/favorites/',
  '/api/gifts',
  '/api/notifications/read',
  '/api/orders/',
  '/api/pairing/',
  '/api/playback',
  '/api/purchases',
  '/api/rooms/:id/messages',
  '/api/rooms/:id/tips',
  '/api/user/addresses',
  '/api/user/devices/',
  '/api/user/guest',
  '/api/user/language',
  '/api/user/updateBalance',
  '/api/watched/',
];

/** These only read, but would give a guest an address to send tokens to. */
const CLOSED = ['/api/wallet'];

/** A guest may buy, claim, watch and chat, and do nothing that needs a proven address. */
export function requireOpenToGuests({
  method,
  url,
  access,
}: Pick<Route, 'method' | 'url' | 'access'>): void {
  const isAmong = (starts: string[]): boolean => starts.some((start) => url.startsWith(start));
  if (access !== 'user' || (method === 'GET' ? !isAmong(CLOSED) : isAmong(OPEN))) return;
  throw refuse.forbidden(t('This needs an account. Log in with a link by email to get one.'));
}
