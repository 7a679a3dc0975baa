/** A browser offers two subprotocols: this one, and its access token after the prefix. */
export const SOCKET_PROTOCOL = 'houselights';
export const SOCKET_TOKEN_PREFIX = 'token.';

/** A refusal closes a socket with this plus its HTTP status, and its message as the reason. */
export const REFUSED_CLOSE_BASE = 4000;
