import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook receiver on loopback. Replace `answer` to make it fail, or never answer. */
export async function startReceiver(answer = (response) => response.end()) {
  const server = createServer(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    answer,
    connections: 0,
    requests: [],
    payloads: () => receiver.requests.map(({ body }) => JSON.parse(body)),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}

export const answering = (status, headers?) => (response) => response.writeHead(status, headers).end();
