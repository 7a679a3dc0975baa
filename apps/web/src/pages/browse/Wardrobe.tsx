import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('clothes');
export { ListView as default } from '../../views/ListView';
