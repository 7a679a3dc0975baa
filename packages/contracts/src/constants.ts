export const RECENT_SEARCHES_KEPT = 5;
export const RECENT_SEARCH_FETCH_LIMIT = 16;

export const SIGN_OUT_THROTTLE_MS = 1900;
export const REFRESH_THROTTLE_MS = 1500;
export const LOGIN_DEBOUNCE_MS = 300;
export const RESEND_DEBOUNCE_MS = 1000;

export const PRICE_MAX_AGE_MS = 20 * 60 * 1000;
/** Views are sent once more than this many are queued. */
export const VIEWS_BATCH_THRESHOLD = 10;

export const OTP_DIGITS = 6;
export const EMAIL_OTP_TTL_S = 120;
export const AUTHENTICATOR_STEP_S = 30;
export const ACCESS_TOKEN_TTL_S = 15 * 60;

export const MESSAGE_SHOWN_MS = 4000;
export const NOT_FOUND_REDIRECT_MS = 3000;
export const COPIED_SHOWN_MS = 1500;
export const HINT_OPEN_DELAY_MS = 200;
export const HINT_CLOSE_DELAY_MS = 100;
export const STALE_CHUNK_GUARD_MS = 10_000;

export const COMMENT_MAX_LENGTH = 2000;
export const HEADLINE_MAX_LENGTH = 110;

export const BREAKPOINTS = { sm: 640, md: 768, lg: 1024, xl: 1280, '2xl': 1536 } as const;
export const IMAGE_BREAKPOINTS = { xs: 320, ...BREAKPOINTS } as const;
export const IMAGE_DENSITIES = [1, 2] as const;
