/** A reason not to start that the operator can fix. Its message is one line, to be shown without a stack. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
