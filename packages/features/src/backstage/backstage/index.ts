export { fileCall, useActForm, useActs, useEditForm, useKeptEditForm, type Act } from './acts';
export { useData, type Data } from '../../runtime/resources';
export { useFigures, usePaged, type Figures } from './reading';
export { useFollowing } from './following';
