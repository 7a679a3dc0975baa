/** A browser offers as subprotocols this one, and its access token after the prefix. */
export const SOCKET_PROTOCOL = 'houselights';
export const SOCKET_TOKEN_PREFIX = 'token.';

/** A refusal closes a socket with this plus its HTTP status, and its message as the reason. */
export const REFUSED_CLOSE_BASE = 4000;

/** Nor can a browser choose a socket's `Accept-Language`, so it offers the language likewise. */
export const SOCKET_LANGUAGE_PREFIX = 'language.';

/** A socket's last message, where a refusal is too long to be its reason for closing. */
export interface LongRefusal {
  refusal: string;
}
