/** The client's generated service definitions, and the server's ways of wording an answer. */
import { createRequire } from 'node:module';
import { Metadata, status } from '@grpc/grpc-js';

const fromClient = createRequire(createRequire(import.meta.url).resolve('@kurrent/kurrentdb-client'));
const generated = (file) => fromClient(`../generated/kurrentdb/protocols/${file}`);
const { Any } = fromClient('google-protobuf/google/protobuf/any_pb');

export const { StreamsService: ReadService } = generated('v1/streams_grpc_pb');
export const { StreamsServiceService: AppendService } = generated('v2/streams/streams_grpc_pb');
export const { GossipService } = generated('v1/gossip_grpc_pb');
export const { ServerFeaturesService } = generated('v1/serverfeatures_grpc_pb');

const { ReadResp } = generated('v1/streams_pb');
const { StreamIdentifier, UUID } = generated('v1/shared_pb');
const { Status } = generated('v1/status_pb');
const { ClusterInfo, EndPoint, MemberInfo } = generated('v1/gossip_pb');
const { SupportedMethod, SupportedMethods } = generated('v1/serverfeatures_pb');
const { AppendRecordsResponse } = generated('v2/streams/streams_pb');
const { AppendConsistencyViolationErrorDetails, ConsistencyViolation } = generated('v2/streams/errors_pb');

export const HOST = '127.0.0.1';
const MAX_HEADER_BYTES = 32_768;

const identifier = (stream) => new StreamIdentifier().setStreamName(Buffer.from(stream).toString('base64'));

export function eventMessage({ id, stream, revision, position, type, data, properties }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(id))
    .setStreamIdentifier(identifier(stream))
    .setStreamRevision(String(revision))
    .setCommitPosition(String(position))
    .setPreparePosition(String(position))
    .setCustomMetadata(Buffer.from(JSON.stringify(properties)).toString('base64'))
    .setData(data);
  event.getMetadataMap().set('type', type).set('content-type', 'application/json').set('created', '0');
  return new ReadResp().setEvent(
    new ReadResp.ReadEvent().setEvent(event).setCommitPosition(String(position)),
  );
}

export const notFoundMessage = (stream) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));

export const confirmationMessage = () =>
  new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId('all'));

export const checkpointMessage = (position) =>
  new ReadResp().setCheckpoint(
    new ReadResp.Checkpoint().setCommitPosition(String(position)).setPreparePosition(String(position)),
  );

export const appendedMessage = (position) => new AppendRecordsResponse().setPosition(String(position));

export function featuresMessage(version, methods) {
  const supported = methods.map(({ path }) => {
    const [, service, method] = path.toLowerCase().split('/');
    return new SupportedMethod().setServiceName(service).setMethodName(method);
  });
  return new SupportedMethods().setEventStoreServerVersion(version).setMethodsList(supported);
}

export function gossipMessage(nodes, leader) {
  const { LEADER, FOLLOWER } = MemberInfo.VNodeState;
  const members = nodes.map((node) =>
    new MemberInfo()
      .setInstanceId(new UUID().setString(node.id))
      .setState(node === leader ? LEADER : FOLLOWER)
      .setIsAlive(node.alive)
      .setHttpEndPoint(new EndPoint().setAddress(HOST).setPort(node.port)),
  );
  return new ClusterInfo().setMembersList(members);
}

export function failure(code, details, headers = {}) {
  const metadata = new Metadata();
  for (const [name, value] of Object.entries(headers)) metadata.set(name, value);
  return { code, details, metadata };
}

/** The second protocol's errors carry their details as a `google.rpc.Status`. */
function richFailure(code, message, type, value = new Uint8Array()) {
  const details = new Any().setTypeUrl(`type.googleapis.com/kurrentdb.protocol.v2.${type}`).setValue(value);
  const packed = new Status().setCode(code).setMessage(message).setDetails(details).serializeBinary();
  return failure(code, message, { 'grpc-status-details-bin': Buffer.from(packed) });
}

export function violated(violations) {
  const list = violations.map(({ index, stream, expected, actual }) =>
    new ConsistencyViolation()
      .setCheckIndex(index)
      .setStreamState(
        new ConsistencyViolation.StreamStateViolation()
          .setStream(stream)
          .setExpectedState(String(expected))
          .setActualState(String(actual)),
      ),
  );
  const value = new AppendConsistencyViolationErrorDetails().setViolationsList(list).serializeBinary();
  // A header this long does not get through, and between two Node processes it stalls the connection.
  if (value.length > MAX_HEADER_BYTES) return failure(status.RESOURCE_EXHAUSTED, 'Bandwidth exhausted');
  const type = 'streams.errors.AppendConsistencyViolationErrorDetails';
  return richFailure(status.FAILED_PRECONDITION, 'Consistency checks failed.', type, value);
}

/** A follower words this one way for an append, and another for a read. */
export const notLeaderForAppend = () =>
  richFailure(status.FAILED_PRECONDITION, 'Not the leader.', 'common.errors.NotLeaderNodeErrorDetails');

export const notLeaderForRead = ({ port }) =>
  failure(status.NOT_FOUND, 'Leader info available', {
    exception: 'not-leader',
    'leader-endpoint-host': HOST,
    'leader-endpoint-port': String(port),
  });
