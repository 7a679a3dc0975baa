/** A fault that the operator can mend. Its message is printed alone, without a stack. */
export class StartupError extends Error {
  override name = 'StartupError';
}
