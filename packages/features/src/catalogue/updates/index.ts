export { loadUpdatesLink, useUpdatesLink, useUpdatesSignUp } from './updates';
