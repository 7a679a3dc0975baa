export { useLiveActive } from './liveActive';
export { loadHome, loadShell, type ShellData } from './loaders';
