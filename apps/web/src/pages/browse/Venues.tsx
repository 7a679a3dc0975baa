import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('venue');
export { ListView as default } from '../../views/ListView';
