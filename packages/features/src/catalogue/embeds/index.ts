export { loadEmbed, useEmbedPlayer, useEmbedTickets, type EmbedPage } from './frame';
export { useUnlock } from './unlock';
