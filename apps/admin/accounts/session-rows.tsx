import type { ReactNode } from 'react';
import type { Answer } from '../api/types.js';
import { Pair } from '../ui/page.js';
import { Rows } from '../ui/table.js';
import { formatInstant, LOCAL_ZONE, zoneName } from '../ui/time.js';

type Row = Answer<'/v1/account/sessions'>['items'][number];

/** In the browser's own zone, because not every role can read the business's. */
export const SessionRows = ({ rows, action }: { rows: Row[]; action?: (row: Row) => ReactNode }) => (
  <Rows
    rows={rows}
    columns={{
      Browser: ({ browser, isCurrent }) => <Pair under={isCurrent && 'This one'}>{browser}</Pair>,
      'Signed in': ({ createdAt }) => `${formatInstant(createdAt, LOCAL_ZONE)} ${zoneName(LOCAL_ZONE)}`,
      ...(action && { Actions: action }),
    }}
  />
);
