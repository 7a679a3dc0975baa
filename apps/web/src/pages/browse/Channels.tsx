import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('channel');
export { ListView as default } from '../../views/ListView';
