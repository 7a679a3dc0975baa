export { loadVideoToPlay as load } from '@houselights/features/catalogue';
export { WatchView as default } from '../../views/WatchView';
