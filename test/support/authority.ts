import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A private authority, and a certificate from it that names `localhost` but not 127.0.0.1. They go when the file's tests end. */
export function privateAuthority() {
  const cwd = mkdtempSync(join(tmpdir(), 'holdfast-tls-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const issue = (name, more = '') => {
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt ${more}`;
    execFileSync('openssl', command.trim().split(' '), { cwd, stdio: 'pipe' });
    return readFileSync(join(cwd, `${name}.crt`), 'utf8');
  };
  issue('authority');
  const cert = issue(
    'localhost',
    '-CA authority.crt -CAkey authority.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE',
  );
  return {
    caFile: join(cwd, 'authority.crt'),
    server: { cert, key: readFileSync(join(cwd, 'localhost.key'), 'utf8') },
  };
}
