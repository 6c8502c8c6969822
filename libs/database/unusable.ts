import { StartupError } from './startup-error.js';

/** Says why a database cannot be used. It names the host alone, because the rest of the address holds the password. */
export function unusable(url: string, error: unknown) {
  if (error instanceof StartupError) return error;
  const place = URL.parse(url)?.host || 'DATABASE_URL';
  const { message } = (error instanceof AggregateError ? error.errors[0] : error) as Error;
  const hint = /verify.*certificate|self-signed/.test(message)
    ? " Name its authority's file as sslrootcert in DATABASE_URL."
    : '';
  return new StartupError(`Cannot use the database at ${place}: ${message}.${hint}`);
}
