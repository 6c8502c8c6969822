import { DaysField, WEEKDAYS } from '../ui/days-field.js';
import { FieldRow, ListField } from '../ui/field-groups.js';
import { InstantField, TextField } from '../ui/fields.js';
import { Panel } from '../ui/page.js';

const WORKING_DAY = { opens: '09:00', closes: '17:00' };

// Plain text, because a browser's time input cannot say 24:00.
const Period = ({ path }: { path: string }) => (
  <FieldRow>
    <TextField name={`${path}.opens`} label="Opens" placeholder="09:00" required />
    <TextField name={`${path}.closes`} label="Closes" placeholder="17:00" required />
  </FieldRow>
);

export const HoursFields = ({ zone }: { zone: string }) => (
  <>
    <Panel
      title="Opening hours"
      about="With none, it is always open. Hours may run past midnight, as in 21:00 to 01:00."
    >
      <ListField name="openingHours" noun="hours" fresh={{ days: WEEKDAYS.slice(0, 5), ...WORKING_DAY }}>
        {(path) => (
          <>
            <DaysField name={`${path}.days`} />
            <Period path={path} />
          </>
        )}
      </ListField>
    </Panel>
    <Panel title="Special days" about="These replace the hours on a date. A date without hours is closed.">
      <ListField name="overrides" noun="date" fresh={{ hours: [] }}>
        {(path) => (
          <>
            <TextField name={`${path}.date`} label="Date" type="date" required maw={200} />
            <ListField name={`${path}.hours`} noun="period" fresh={WORKING_DAY} keepEmpty>
              {(period) => <Period path={period} />}
            </ListField>
          </>
        )}
      </ListField>
    </Panel>
    <Panel title="Closures" about="Closed, whatever the hours say.">
      <ListField name="closures" noun="closure" fresh={{}}>
        {(path) => (
          <FieldRow>
            <InstantField name={`${path}.startsAt`} label="From" zone={zone} required />
            <InstantField name={`${path}.endsAt`} label="Until" zone={zone} required />
            <TextField name={`${path}.reason`} label="Reason" />
          </FieldRow>
        )}
      </ListField>
    </Panel>
  </>
);
