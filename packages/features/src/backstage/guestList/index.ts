export { useGuestList } from './guestList';
