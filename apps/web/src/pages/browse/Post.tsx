import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('post');
export { ArticleView as default } from '../../views/ArticleView';
