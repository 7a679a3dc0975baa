export { useMailings } from './mailings';
export { useEmbedSites, useItemSharing } from './sharing';
