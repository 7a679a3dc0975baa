import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('video');
export { DetailsView as default } from '../../views/DetailsView';
