import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('star');
export { ListView as default } from '../../views/ListView';
