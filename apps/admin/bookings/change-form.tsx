import type { ReactNode } from 'react';
import type { Holdfast } from '../../../libs/client/index.js';
import { api, hasStatus, Objection, queryClient, SESSION, unwrap, versionOf } from '../api/client.js';
import { may } from '../api/session.js';
import type { Booking, Session } from '../api/types.js';
import type { Outcome } from '../ui/action.js';
import { openForm } from '../ui/dialog.js';
import type { Blame } from '../ui/faults.js';
import { isSame } from '../ui/merge.js';
import {
  changesBetween,
  givenBack,
  hasFailed,
  moneyEffect,
  offeringName,
  resourceNames,
  sentences,
  stateOf,
  stillToPay,
  waitingFor,
} from './outcome.js';
import { overrideNote } from './override.js';
import { Preview, type Question, requireSeen } from './preview.js';
import { billOf } from './price-lines.js';

export interface Change<Body> {
  title: string;
  label: string;
  initial: Body;
  danger?: boolean;
  blame?: Blame;
  /** Its body takes `override`. */
  canOverride?: boolean;
  send: (
    body: Body,
    params: { path: { id: string }; query?: { dryRun: true }; header?: { 'If-Match'?: string } },
    api: Holdfast,
  ) => Promise<Booking>;
  /** For a change that can move money: the part of the form that bears on it, once that is filled in. */
  previewOf?: (body: Body) => Body | undefined;
  fields: (booking: Booking) => ReactNode;
}

/** The dialog for every change to a booking. It stops if the booking or the amount is no longer what staff saw. */
export function openChange<Body extends object>(booking: Booking, change: Change<Body>) {
  const { title, send, previewOf, canOverride, fields, ...form } = change;
  const path = { id: booking.id };
  let seen = booking;
  let etag: string | undefined;

  function questionOf(body: Body): Question | undefined {
    const [before, part] = [seen, previewOf?.(body)];
    if (!part) return undefined;
    const tryOut = (body: Body) => send(body, { path, query: { dryRun: true } }, api);
    return {
      about: [title, before, part],
      tryOverride: canOverride ? () => tryOut({ ...part, override: true }) : undefined,
      async ask() {
        const after = await tryOut(part);
        const words = sentences(
          moneyEffect(before, after),
          await newPlace(before, after),
          canOverride && overrideNote(after),
        );
        return { words, bill: isSame(before.lines, after.lines) ? undefined : billOf(after) };
      },
    };
  }

  /** Reads the booking again, and stops the form if staff would want to know how it differs. */
  async function catchUp() {
    const latest = await versionOf(api.GET('/v1/bookings/{id}', { params: { path } }));
    const changes = await differences(seen, latest.data);
    etag = latest.etag ?? undefined;
    if (!changes) return;
    seen = latest.data;
    throw changedMeanwhile(changes);
  }

  async function submit(body: Body, api: Holdfast, isRepeat: boolean) {
    // After a lost answer, the change that a read would find may be our own. The service can tell, by the old ETag.
    if (!isRepeat) {
      await catchUp();
      await requireSeen(questionOf(body));
    }
    try {
      return await outcomeOf(seen, await send(body, { path, header: { 'If-Match': etag } }, api));
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
      await catchUp();
      throw changedMeanwhile();
    }
  }

  openForm({
    ...form,
    title: `${title}: ${booking.reference}`,
    submit,
    done: (outcome) => outcome,
    children(body) {
      const question = questionOf(body);
      return (
        <>
          {fields(seen)}
          {question && <Preview question={question} />}
        </>
      );
    },
  });
}

const newPlace = async (before: Booking, { offeringId, resourceIds }: Booking) =>
  sentences(
    before.offeringId !== offeringId && `Its offering changes to ${await offeringName(offeringId)}.`,
    before.resourceIds.join() !== resourceIds.join() &&
      `It changes from ${await resourceNames(before.resourceIds)} to ${await resourceNames(resourceIds)}.`,
  );

const differences = async (before: Booking, after: Booking) =>
  sentences(changesBetween(before, after), await newPlace(before, after));

const changedMeanwhile = (changes?: string) =>
  new Objection(
    sentences('This booking changed while you had it open.', changes, 'Press again to go on anyway.'),
  );

async function outcomeOf(before: Booking, after: Booking): Promise<Outcome> {
  const changes = await differences(before, after);
  if (!changes) return { message: `Nothing changed. ${stateOf(after)}`, tone: 'waiting' };
  const byHand = givenBack(before, after) > 0 && (await refundStep(after));
  const isHere = location.pathname.endsWith(after.id);
  return {
    message: sentences(changes, byHand, stillToPay(after)),
    tone: hasFailed(after) ? 'failed' : byHand || waitingFor(after) ? 'waiting' : 'done',
    next: isHere ? undefined : { label: 'Open the booking', to: `/bookings/${after.id}` },
  };
}

/** Cash does not go back by itself. Only an admin can read payments, and so tell which kind of refund this is. */
async function refundStep({ cartId, refunding }: Booking) {
  if (!refunding?.amount) return undefined;
  const session = queryClient.getQueryData<Session>(SESSION);
  const params = { query: { cartId, needsAttention: true } };
  const payments =
    session &&
    may(session, 'business.read') &&
    (await unwrap(api.GET('/v1/payments', { params })).catch(() => undefined));
  if (!payments)
    return 'It has not gone yet. If it was paid in cash, hand it back, and an admin records that.';
  const isDue = payments.items.some(({ attention }) => attention.includes('refund_due'));
  return isDue ? 'It has not gone yet: hand it back, then press Record refund.' : undefined;
}
