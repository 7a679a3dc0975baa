export {
  useAccountCountry,
  useAddresses,
  useDevices,
  useEmailLink,
  useOwnData,
  usePasswordChange,
  useProfile,
  useSecondFactor,
} from './hooks';
