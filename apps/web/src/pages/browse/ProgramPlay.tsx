import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('program');
export { WatchView as default } from '../../views/WatchView';
