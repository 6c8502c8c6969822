import { openPool } from '#libs/database/pool.js';
import { AppendRejected } from '#libs/event-store/event-store.js';
import { checkpointed } from '#libs/event-store/postgres/checkpointed.js';
import { PostgresEventStore } from '#libs/event-store/postgres/postgres-event-store.js';
import { appendOf, describeEventStore, newStream, times } from './contract.js';
import { useLog } from './log.js';

const log = useLog();
const connect = () => new PostgresEventStore(log.pool);

describeEventStore('PostgreSQL', connect);

it.each([
  `update holdfast.events set actor = 'someone else'`,
  'delete from holdfast.events',
  'truncate holdfast.events',
])('refuses "%s"', async (statement) => {
  await expect(log.sql(statement)).rejects.toThrow('The event log is append-only.');
});

it.each(['a\0b', 'a\nb'])('rejects the stream name %j', async (stream) => {
  await expect(connect().append(appendOf({ [stream]: 0 }, [stream]))).rejects.toThrow(AppendRejected);
});

it('appends while reads have taken every connection that they may', async () => {
  const [reads, stream] = [openPool(log.url, { max: 1 }), newStream()];
  const taken = await reads.connect();
  const result = await new PostgresEventStore(reads, log.pool).append(appendOf({ [stream]: 0 }, [stream]));
  taken.release();
  await reads.end();
  expect(result).toHaveProperty('position');
});

it('leaves no gap in the positions where a turn was rolled back', async () => {
  const [store, stream] = [connect(), newStream()];
  const head = Number(await store.head());
  const turn = store.takeTurn(async (streams) => {
    await streams.append(appendOf({ [stream]: 0 }, [stream, stream]));
    throw new Error('Gave up');
  });
  await expect(turn).rejects.toThrow('Gave up');

  expect(await store.append(appendOf({ [stream]: 0 }, [stream]))).toEqual({ position: String(head + 1) });
  expect(await log.sql('select count(*) from holdfast.events')).toEqual([{ count: head + 1 }]);
});

it("commits a subscriber's rows with its checkpoint, once, though nodes share it and one fails", async () => {
  const [store, stream] = [connect(), newStream()];
  await log.sql(`create table checkpoint as select '${await store.head()}' as position;
                 create table seen (version integer)`);
  await store.append(appendOf({ [stream]: 0 }, [stream, stream]));
  const save = async (events, transaction) => {
    for (const { version } of events) await transaction.query('insert into seen values ($1)', [version]);
  };
  const advance = (handle) =>
    checkpointed(log.pool, 'checkpoint', handle).advance((checkpoint) => store.readLog(checkpoint, 10));

  const crash = (...given) => save(...given).then(() => Promise.reject(new Error('Crashed')));
  await expect(advance(crash)).rejects.toThrow('Crashed');
  expect(await Promise.all(times(3, () => advance(save)))).toEqual(Array(3).fill(await store.head()));
  expect(await log.sql('select version from seen order by 1')).toEqual([{ version: 1 }, { version: 2 }]);
});
