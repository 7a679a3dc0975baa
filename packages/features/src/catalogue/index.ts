export { useLiveActive } from './liveActive';
export { oneOf, type Load, type PageData, type Subject } from './load';
export { loadHome, loadShell, type ShellData } from './shell';
