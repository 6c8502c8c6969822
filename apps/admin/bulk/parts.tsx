import type { BulkAction } from '../api/types.js';
import { ResourceNames } from '../bookings/booking-columns.js';
import { OfferingName } from '../ui/names.js';
import { Status } from '../ui/status.js';

export function BulkStatus({ of: { status, needsAttention } }: { of: BulkAction }) {
  if (status === 'running') return <Status of="in_progress" />;
  return needsAttention ? <Status of="needs_review" /> : <Status of="finished" color="teal" />;
}

export const Subjects = ({ of: { offeringId, resourceIds } }: { of: BulkAction }) => (
  <>
    {offeringId && <OfferingName id={offeringId} />}
    {offeringId && resourceIds && ', on '}
    {resourceIds && <ResourceNames ids={resourceIds} />}
  </>
);
