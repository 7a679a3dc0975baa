export { useCodeEntry, type CodeEntry } from './hooks';
export { enterCode, withCode } from './sagas';
export { codeSubmitted, twoFactorFeature } from './slice';
