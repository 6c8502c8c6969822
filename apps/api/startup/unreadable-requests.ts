import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';

type Reason = [status: number, code: string, detail: string];

const REASONS: Record<string, Reason> = {
  HPE_HEADER_OVERFLOW: [
    431,
    'headers_too_large',
    `The address and headers are too large: the limit is ${maxHeaderSize} bytes.`,
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'request_timeout', 'The request took too long to arrive.'],
};

const NOT_HTTP: Reason = [400, 'invalid_request', 'The request is not valid HTTP.'];

/** What Node cannot parse never becomes a request with a reply, so its problem is written to the socket. */
export function refuseUnreadable(error: { code: string }, socket: Socket) {
  const [status, code, detail] = REASONS[error.code] ?? NOT_HTTP;
  const title = STATUS_CODES[status];
  const body = JSON.stringify({ type: 'about:blank', title, status, code, detail });
  if (socket.writable) {
    socket.write(
      `HTTP/1.1 ${status} ${title}\r\nConnection: close\r\n` +
        `Content-Type: application/problem+json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}
