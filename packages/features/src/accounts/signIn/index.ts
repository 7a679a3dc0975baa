export { useMailLogin } from './byMail';
export { useDestination } from './destination';
export { adoptSession, finishLogin } from './finishLogin';
export {
  loadInbox,
  useConfirmation,
  useForgotPassword,
  useInterests,
  useLogin,
  useResendConfirmation,
  useResetPassword,
  useSignUp,
} from './hooks';
export { awaitConfirmation, postAsGuest, register, signInFeature } from './sagas';
