export { loadVideoToPlay as load } from '@houselights/features/playback';
export { WatchView as default } from '../../views/WatchView';
