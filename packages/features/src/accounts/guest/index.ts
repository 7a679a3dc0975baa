export { becomeGuest, guestFeature, useGuestEmail } from './guest';
