import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('video');
export { WatchView as default } from '../../views/WatchView';
