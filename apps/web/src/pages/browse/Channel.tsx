import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('channel');
export { DetailsView as default } from '../../views/DetailsView';
