import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';

/** A webhook receiver on loopback, over HTTPS if given a certificate. Replace `answer` to make it fail, or never answer. */
export async function startReceiver(answer = (response) => response.end(), tls?) {
  const server = (tls ? createSecureServer : createServer)({ ...tls }, async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const receiver = {
    port,
    url: `${tls ? 'https://localhost' : 'http://127.0.0.1'}:${port}/hook`,
    answer,
    connections: 0,
    requests: [],
    payloads: () => receiver.requests.map(({ body }) => JSON.parse(body)),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}

export const answering = (status, headers?) => (response) => response.writeHead(status, headers).end();
