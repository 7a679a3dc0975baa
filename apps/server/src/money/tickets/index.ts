export { adoptTickets, hasTickets } from './adopt';
export { countSeats, issuePlanGift, issueTickets } from './issue';
export { tickets } from './tables';
export { restoreTickets, withdrawTickets, type Seats } from './withdraw';
