import { ListField } from '../ui/field-groups.js';
import { NumberField } from '../ui/fields.js';
import { useField } from '../ui/form.js';
import { Panel } from '../ui/page.js';

export function ReminderFields() {
  const isStock = useField<string>('timing.type').value === 'stock';
  if (isStock) return null;
  return (
    <Panel
      title="Reminders"
      about="Mailed to the customer. They also apply to bookings that are already made."
    >
      <ListField name="reminders" noun="reminder" fresh={{}}>
        {(path) => (
          <NumberField name={`${path}.hoursBefore`} label="Hours before the start" allowDecimal required />
        )}
      </ListField>
    </Panel>
  );
}
