/**
 * Reads over the channel that appends and subscriptions use. The client's own reads go through a native
 * library with connections of its own, which it never closes, and with its own reading of the password.
 */
import {
  BACKWARDS,
  convertToCommandError,
  END,
  type KurrentDBClient,
  type Position,
  type RecordedEvent,
  START,
} from '@kurrent/kurrentdb-client';
import { convertGrpcRecord } from '@kurrent/kurrentdb-client/dist/utils/convertGrpcEvent.js';
import shared from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb.js';
import service from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb.js';
import messages from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb.js';
import { internalsOf } from './client-internals.js';

const { Options } = messages.ReadReq;
const EMPTY = new shared.Empty();

interface Read {
  readonly direction?: typeof BACKWARDS;
  readonly maxCount: number;
}

export interface StreamRead extends Read {
  readonly fromRevision: bigint | typeof END;
}

export interface AllRead extends Read {
  readonly fromPosition: Position | typeof START | typeof END;
  /** Of the streams' names. Absent: every stream. */
  readonly prefix?: string;
}

/** A stream that does not exist has no events. */
export function readStream(client: KurrentDBClient, name: string, { fromRevision, ...rest }: StreamRead) {
  const from = new Options.StreamOptions().setStreamIdentifier(
    new shared.StreamIdentifier().setStreamName(Buffer.from(name).toString('base64')),
  );
  if (fromRevision === END) from.setEnd(EMPTY);
  else from.setRevision(String(fromRevision));
  return read(client, new Options().setStream(from).setNoFilter(EMPTY), rest);
}

export function readAll(client: KurrentDBClient, { fromPosition: at, prefix, ...rest }: AllRead) {
  const from = new Options.AllOptions();
  if (at === START) from.setStart(EMPTY);
  else if (at === END) from.setEnd(EMPTY);
  else
    from.setPosition(
      new Options.Position().setCommitPosition(String(at.commit)).setPreparePosition(String(at.prepare)),
    );

  const options = new Options().setAll(from);
  if (!prefix) return read(client, options.setNoFilter(EMPTY), rest);
  const names = new Options.FilterOptions.Expression().setPrefixList([prefix]);
  return read(
    client,
    options.setFilter(new Options.FilterOptions().setStreamIdentifier(names).setCount(EMPTY)),
    rest,
  );
}

function read(client: KurrentDBClient, options: InstanceType<typeof Options>, { direction, maxCount }: Read) {
  const request = new messages.ReadReq().setOptions(
    options
      .setReadDirection(Options.ReadDirection[direction === BACKWARDS ? 'BACKWARDS' : 'FORWARDS'])
      .setCount(String(maxCount))
      .setUuidOption(new Options.UUIDOption().setString(EMPTY)),
  );
  const internals = internalsOf(client);
  return internals.execute(service.StreamsClient, 'read', async (stub) => {
    const events: RecordedEvent[] = [];
    try {
      for await (const answer of stub.read(request, ...internals.callArguments({ requiresLeader: true }))) {
        const record = (answer as InstanceType<typeof messages.ReadResp>).getEvent()?.getEvent();
        if (record) events.push(convertGrpcRecord(record));
      }
    } catch (error) {
      throw convertToCommandError(error as Error);
    }
    return events;
  });
}
