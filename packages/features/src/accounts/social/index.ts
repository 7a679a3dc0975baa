export { useFacebookLink, useFacebookLogin, useSocialInfo } from './hooks';
