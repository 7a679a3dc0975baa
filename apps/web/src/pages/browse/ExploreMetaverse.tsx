import { metaverseLoader } from '@houselights/features/catalogue';

export const load = metaverseLoader('elsewhere');
export { MetaverseView as default } from '../../views/MetaverseView';
