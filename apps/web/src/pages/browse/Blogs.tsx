import { listLoader } from '@houselights/features/catalogue';

export const load = listLoader('blog');
export { ListView as default } from '../../views/ListView';
