export { refreshBalance, refreshSubscription, useSidePanelRefresh } from './sidePanel';
