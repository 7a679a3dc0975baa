import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('program');
export { DetailsView as default } from '../../views/DetailsView';
