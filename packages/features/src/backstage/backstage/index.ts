export { useActForm, useActs, type Act } from './acts';
export { fileCall } from '../changes';
export { useData, type Data } from '../../runtime/resources';
export { useChoices, useFigures, usePaged, type Choices, type Figures } from './reading';
export { useFollowing } from './following';
