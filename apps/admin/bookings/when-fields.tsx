import { Button } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFirstResource, useOffering } from '../api/catalogue.js';
import { Objection } from '../api/client.js';
import type { Offering, When } from '../api/types.js';
import { FieldRow } from '../ui/field-groups.js';
import { InstantField, TextField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Loaded } from '../ui/states.js';
import { addDays, DAY, instantOf, isDate, iso, ms, wallTime } from '../ui/time.js';
import { ResourceField, resourceFor } from './resource-field.js';
import { SlotField, type SlotFieldProps } from './slot-field.js';
import { StaySearch } from './stay-search.js';

type WhenProps = Omit<SlotFieldProps, 'zone'>;

/** Where and when staff want a booking. */
export interface Placing extends When {
  resourceId?: string;
  /** On a grid: both times are typed, and not chosen from those on offer. */
  ownTime?: boolean;
  override?: boolean;
}

/**
 * The fields that an offering's timing asks for. With `walkIn` they are for staff, who can also choose the resource
 * and leave the grid. It stays mounted while the offering changes.
 */
export function WhenFields(props: WhenProps) {
  const query = useOffering(props.offeringId);
  const resource = useFirstResource(query.data);
  const zone = useZoneKeepingWallTimes(resource.data?.timeZone);
  const resourceId = useField<string>('resourceId').value;
  return (
    <Loaded query={query}>
      {(offering) => (
        <Loaded query={resource}>
          {({ timeZone }) =>
            timeZone === zone && (
              <>
                {props.walkIn && <ResourceField offering={offering} isMove={!!props.bookingId} />}
                <Fields
                  key={offering.id}
                  type={offering.timing.type}
                  zone={zone}
                  resourceId={resourceFor(offering, resourceId)}
                  {...props}
                />
              </>
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}

/** 18:00 stays 18:00 when an offering in another zone is chosen. Gives the zone that the form's times are in. */
function useZoneKeepingWallTimes(wanted?: string) {
  const [zone, setZone] = useState(wanted);
  const times = [useField<string>('startsAt'), useField<string>('endsAt')];
  const follow = useEffectEvent(() => {
    if (!wanted || wanted === zone) return;
    for (const { value, set } of times) if (value && zone) set(instantOf(wallTime(value, zone), wanted));
    setZone(wanted);
  });
  useEffect(() => follow(), [wanted]);
  return zone;
}

function Fields({ type, clicked, ...props }: SlotFieldProps & Pick<Offering['timing'], 'type'>) {
  switch (type) {
    case 'stock':
      return null;
    case 'grid':
      return <GridFields {...props} clicked={clicked} />;
    case 'slots':
      return <SlotField {...props} clicked={clicked} />;
    case 'nights':
      return (
        <>
          <NightFields />
          <StaySearch {...props} />
        </>
      );
    case 'range':
      return <RangeFields zone={props.zone} />;
  }
}

function GridFields(props: SlotFieldProps) {
  const { value: ownTime, set } = useField<boolean>('ownTime');
  return (
    <>
      {ownTime ? <RangeFields zone={props.zone} /> : <SlotField {...props} />}
      {props.walkIn && (
        <Button variant="subtle" size="compact-xs" w="fit-content" onClick={() => set(!ownTime)}>
          {ownTime ? 'Choose from the times on offer' : 'Type another time or length'}
        </Button>
      )}
    </>
  );
}

export function NightFields() {
  useEndFollowingStart('checkIn', 'checkOut', (end, byMs) => addDays(end, byMs / DAY));
  return (
    <FieldRow>
      <TextField name="checkIn" label="Check in" type="date" required />
      <TextField name="checkOut" label="Check out" type="date" required />
    </FieldRow>
  );
}

function RangeFields({ zone }: { zone: string }) {
  useEndFollowingStart('startsAt', 'endsAt', (end, byMs) => iso(ms(end) + byMs));
  return (
    <FieldRow>
      <InstantField name="startsAt" label="Starts" zone={zone} required />
      <InstantField name="endsAt" label="Ends" zone={zone} required />
    </FieldRow>
  );
}

/** Changing the start keeps the length that the form came with. An end that someone has typed stays as typed. */
function useEndFollowingStart(
  startName: string,
  endName: string,
  shift: (end: string, byMs: number) => string,
) {
  const start = useField<string>(startName).value;
  const end = useField<string>(endName);
  const last = useRef({ start, end: end.value });
  useEffect(() => {
    const was = last.current;
    if (!isWhole(start) || !isWhole(was.start) || !isWhole(was.end)) return;
    if (start === was.start || end.value !== was.end) return;
    last.current = { start, end: shift(was.end, ms(start) - ms(was.start)) };
    end.set(last.current.end);
  });
}

const isWhole = (value?: string): value is string => isDate(value?.slice(0, 10));

/** As much of an offering as says which fields name a time. */
interface Timed {
  timing: Pick<Offering['timing'], 'type'>;
}

/** Leaves out the fields of other timings, which the API would refuse. */
export function whenFor({ timing }: Timed, { startsAt, endsAt, checkIn, checkOut, ownTime }: Placing): When {
  const [start, range] = [{ startsAt }, { startsAt, endsAt }];
  return { range, grid: ownTime ? range : start, slots: start, nights: { checkIn, checkOut }, stock: {} }[
    timing.type
  ];
}

export const hasTime = (offering: Timed, when: Placing) =>
  Object.values(whenFor(offering, when)).every(isWhole);

/** The browser checks the other fields, but a grid of buttons cannot be marked as required. */
export function requireTime(offering: Timed, when: Placing) {
  if (!hasTime(offering, when)) throw new Objection('Choose a time.', 'startsAt');
}
