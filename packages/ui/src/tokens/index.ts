export { contrastChecks, type ContrastCheck } from './contrastChecks';
export { toCssVariables, toDesignTokens } from './formats';
