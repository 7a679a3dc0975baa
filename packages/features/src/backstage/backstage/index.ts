export { useActForm, useActs, type Act } from './acts';
export { fileCall } from '../changes';
export { useData, type Data } from '../../runtime/resources';
export { useFigures, usePaged, type Figures } from './reading';
export { useFollowing } from './following';
