import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('video');
export { PreviewView as default } from '../../views/WatchView';
