import { choicesOf, useResources } from '../api/catalogue.js';
import type { Offering } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { useField } from '../ui/form.js';

type Drawing = Partial<Pick<Offering, 'draws'>>;

const groupsOf = ({ draws = [] }: Drawing) => draws.flatMap(({ anyOf = [] }) => anyOf);

/** A form keeps its resource while offerings are tried. It counts only where the offering lets one be chosen. */
export const resourceFor = (offering: Drawing, resourceId?: string) =>
  groupsOf(offering).find((id) => id === resourceId);

/** One of an offering's group. With no group there is nothing to choose. */
export function ResourceField({ offering, isMove }: { offering: Offering; isMove: boolean }) {
  const { value, set, error } = useField<string>('resourceId');
  const resources = useResources()?.filter(({ id }) => resourceFor(offering, id));
  return (
    !!resources?.length && (
      <Choice
        label="Resource"
        placeholder={isMove ? 'Its own, or any that is free' : 'Any that is free'}
        clearable
        data={choicesOf(resources)}
        value={resourceFor(offering, value) ?? null}
        error={error}
        onChange={(id) => set(id ?? undefined)}
      />
    )
  );
}
