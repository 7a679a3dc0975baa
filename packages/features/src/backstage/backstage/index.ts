export { fileCall, useActForm, useActs, type Act } from './acts';
export { useData, useFigures, usePaged, type Data, type Figures } from './reading';
export { useFollowing } from './following';
