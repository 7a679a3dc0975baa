import { itemLoader } from '@houselights/features/catalogue';

export const load = itemLoader('blog');
export { ArticleView as default } from '../../views/ArticleView';
