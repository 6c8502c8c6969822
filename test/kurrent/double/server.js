import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { Log } from './log.js';
import * as wire from './protocol.js';
import { readAll, readStream, subscribeToAll } from './reads.js';

/**
 * A stand-in for an EventStoreDB cluster that speaks its gRPC protocol. Its nodes share one log in memory.
 * With `tls` and a `login` of `user:password`, it checks every read and append, as a secure server does.
 */
export async function startDouble({ size = 1, version = '26.1.0', tls, login } = {}) {
  const double = {
    log: new Log(),
    login,
    nodes: Array.from({ length: size }, () => ({ id: randomUUID(), port: 0, alive: false })),
    leader: undefined,
    url: undefined,
    /** Each is used up by one append. It is given the real append, and may throw in its place or after it. */
    faults: [],
    /** Says before which event a subscription is dropped. */
    dropsBefore: () => false,
    calls: { reads: 0, subscriptions: 0 },
    start: (node) => listen(double, node, version, tls),
    kill(node) {
      node.alive = false;
      node.server.forceShutdown();
    },
    /** How many connections its nodes have open. */
    connections: () => double.nodes.reduce((sum, { server }) => sum + sessionsOf(server), 0),
    close: () => double.nodes.forEach(double.kill),
  };
  await Promise.all(double.nodes.map(double.start));
  double.leader = double.nodes[0];
  double.url = `kurrentdb://${double.nodes.map(({ port }) => `${wire.HOST}:${port}`)}?tls=false`;
  return double;
}

const sessionsOf = (server) =>
  [...server.http2Servers.values()].reduce((sum, { sessions }) => sum + sessions.size, 0);

export const unavailable = () => wire.failure(status.UNAVAILABLE, 'The server is not ready.');

async function listen(double, node, version, tls) {
  const server = new Server({ 'grpc.max_receive_message_length': -1 });
  const methods = [wire.ReadService.read, wire.AppendService.appendSession];
  if (version.localeCompare('26.1', 'en', { numeric: true }) >= 0)
    methods.push(wire.AppendService.appendRecords);

  server.addService(wire.ServerFeaturesService, {
    getSupportedMethods: (_, answer) => answer(null, wire.featuresMessage(version, methods)),
  });
  server.addService(wire.GossipService, {
    read: (_, answer) => answer(null, wire.gossipMessage(double.nodes, double.leader)),
  });
  server.addService(wire.AppendService, {
    appendRecords: (call, answer) =>
      append(double, node, call).then((position) => answer(null, wire.appendedMessage(position)), answer),
  });
  server.addService(wire.ReadService, {
    read(call) {
      try {
        read(double, node, call);
      } catch (error) {
        call.emit('error', error);
      }
    },
  });

  const bind = promisify(server.bindAsync.bind(server));
  const credentials = tls
    ? ServerCredentials.createSsl(null, [
        { private_key: Buffer.from(tls.key), cert_chain: Buffer.from(tls.cert) },
      ])
    : ServerCredentials.createInsecure();
  const port = await bind(`${wire.HOST}:${node.port}`, credentials);
  Object.assign(node, { server, port, alive: true });
}

function authenticate({ login }, metadata) {
  if (login && metadata.get('authorization')[0] !== `Basic ${Buffer.from(login).toString('base64')}`)
    throw wire.failure(status.UNAUTHENTICATED, 'Unauthenticated');
}

async function append(double, node, { request, metadata }) {
  authenticate(double, metadata);
  if (node !== double.leader) throw double.leader ? wire.notLeaderForAppend() : unavailable();
  const records = request.getRecordsList().map((record) => {
    const type = record.getSchema().getName();
    const properties = { '$schema.name': type, '$schema.format': 'Json' };
    record.getPropertiesMap().forEach((value, name) => (properties[name] = value.getStringValue()));
    return {
      id: record.getRecordId(),
      stream: record.getStream(),
      type,
      data: record.getData_asU8(),
      properties,
    };
  });
  const checks = request.getChecksList().map((check) => {
    const { stream, expectedState } = check.getStreamState().toObject();
    return { stream, expected: Number(expectedState) };
  });
  const real = () => double.log.append(records, checks);
  return (double.faults.shift() ?? real)(real);
}

function read(double, node, call) {
  authenticate(double, call.metadata);
  if (node !== double.leader && call.metadata.get('requires-leader')[0] === 'true')
    throw double.leader ? wire.notLeaderForRead(double.leader) : unavailable();
  const options = call.request.getOptions();
  if (!options.hasSubscription()) {
    double.calls.reads++;
    return (options.hasAll() ? readAll : readStream)(double.log, options, call);
  }
  double.calls.subscriptions++;
  subscribeToAll(
    double.log,
    options,
    call,
    (event) => double.dropsBefore(event) && call.emit('error', unavailable()),
  );
}
