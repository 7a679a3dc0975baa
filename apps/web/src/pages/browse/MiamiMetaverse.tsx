import { metaverseLoader } from '@houselights/features/catalogue';

export const load = metaverseLoader('miami');
export { MetaverseView as default } from '../../views/MetaverseView';
