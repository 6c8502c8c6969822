import { type ComponentProps, useState } from 'react';
import { SelectField } from './fields.js';
import { useField } from './form-state.js';
import { zoneChoices } from './zones.js';

export function ZoneField(props: Omit<ComponentProps<typeof SelectField>, 'data'>) {
  const { value } = useField<string>(props.name);
  const [choices] = useState(() => zoneChoices(value));
  return <SelectField {...props} data={choices} nothingFoundMessage="Try a large city, or the country" />;
}
