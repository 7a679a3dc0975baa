export { EmbedPlayer, type EmbedPlayerProps } from './EmbedPlayer/EmbedPlayer';
export { EmbedTickets, type EmbedTicketsProps } from './EmbedTickets/EmbedTickets';
export { UnlockScreen, type UnlockScreenProps } from './UnlockScreen/UnlockScreen';
