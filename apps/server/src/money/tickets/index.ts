export { adoptTickets, hasTickets } from './adopt';
export { claim } from './claims';
export { countSeats, issuePlanGift, issueTickets } from './issue';
export { tickets } from './tables';
export { restoreTickets, withdrawTickets, type Seats } from './withdraw';
export { ordersWithGifts } from './gifts';
export { invite, newGuests, pageOfGuests, revokeGuest } from './guests';
export { ticketsModule } from './routes';
