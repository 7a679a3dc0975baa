export { EmbedSites, type EmbedSitesProps } from './EmbedSites/EmbedSites';
export { ItemSharing, type ItemSharingProps } from './ItemSharing/ItemSharing';
export { Mailings, type MailingsProps } from './Mailings/Mailings';
