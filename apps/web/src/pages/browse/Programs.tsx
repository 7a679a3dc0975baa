import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('program');
export { ListView as default } from '../../views/ListView';
