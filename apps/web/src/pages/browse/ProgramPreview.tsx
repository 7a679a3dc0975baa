import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('program');
export { PreviewView as default } from '../../views/WatchView';
