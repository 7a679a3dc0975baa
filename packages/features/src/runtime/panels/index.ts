export { panelClosed, panelOpened, panelsFeature, usePanels, type Panel } from './panels';
