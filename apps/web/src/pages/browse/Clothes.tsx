import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('clothes');
export { DetailsView as default } from '../../views/DetailsView';
