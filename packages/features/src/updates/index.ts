export { useUpdatesLink, useUpdatesSignUp, type UpdatesStep } from './updates';
