import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('venue');
export { DetailsView as default } from '../../views/DetailsView';
