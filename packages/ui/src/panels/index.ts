export { AccountPanel, type AccountPanelProps } from './AccountPanel/AccountPanel';
export { SearchOverlay, type SearchOverlayProps } from './SearchOverlay/SearchOverlay';
export { SecondaryPanel, type SecondaryPanelProps } from './SecondaryPanel/SecondaryPanel';
