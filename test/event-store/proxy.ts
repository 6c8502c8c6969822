import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between a client and the test database, on loopback, so that a test can break the line. */
export async function startProxy(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let down = false;
  let trap;

  const server = createServer((client) => {
    if (down) return client.destroy();
    const database = connect(target);
    for (const socket of [client, database]) {
      sockets.add(socket.setNoDelay().on('error', () => {}));
      socket.on('close', () => sockets.delete(socket));
    }
    let caught = false;
    database.pipe(client);
    client.on('close', () => caught || database.destroy());
    client.on('data', (bytes) => {
      if (!trap || !bytes.includes(trap.text)) return database.write(bytes);
      const { fault } = trap;
      [trap, caught] = [undefined, true];
      database.unpipe(client).resume();
      fault({
        hangUp: () => client.destroy(),
        /** Resolves once the database has done what was asked. */
        deliver: () => once(database.end(bytes), 'close'),
        lose: () => database.destroy(),
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;

  const cut = () => {
    down = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: url.href,
    /** Holds back the next query with `text` in it, and leaves its fate to `fault`. */
    intercept: (text, fault) => (trap = { text, fault }),
    cut,
    mend: () => (down = false),
    close: () => (cut(), once(server.close(), 'close')),
  };
}
