import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Holdfast } from '../../../libs/client/index.js';
import { hasStatus, Objection, type Request, type Version, versionOf } from '../api/client.js';
import { announceResult } from './action.js';
import { type Conflict, ConflictNotice } from './conflict.js';
import type { Values } from './form-state.js';
import { Form, type FormProps } from './form.js';
import { changesBetween, isSame, merge } from './merge.js';
import { Loaded } from './states.js';

interface EditProps<Data, Body> extends Omit<FormProps<Body, NoInfer<Data>>, 'initial' | 'submit'> {
  read: () => Request<Data>;
  /** The part of what is read that the form edits. */
  bodyOf: (data: NoInfer<Data>) => Body;
  write: (body: Body, api: Holdfast, headers: Record<string, string>) => Request<NoInfer<Data>>;
}

/** Edits something that others may be editing too. It never saves over a change that the person has not seen. */
export function EditForm<Data, Body extends object>(props: EditProps<Data, Body>) {
  // Read once, and for this form alone: an edit must not begin from a cached copy.
  const query = useQuery({
    queryKey: ['edit', useId()],
    queryFn: () => versionOf(props.read()),
    staleTime: 'static',
    refetchInterval: false,
    gcTime: 0,
  });
  return <Loaded query={query}>{(first) => <Editing {...props} first={first} />}</Loaded>;
}

function Editing<Data, Body extends object>({
  first,
  read,
  bodyOf,
  write,
  done,
  onDone,
  ...props
}: EditProps<Data, Body> & { first: Version<Data> }) {
  const [base, setBase] = useState<Version<Data>>(first);
  const [conflict, setConflict] = useState<Conflict>();
  const [conflicts, setConflicts] = useState(0);
  const saved = bodyOf(base.data);
  const form = useForm<Values>({ initialValues: saved as Values });

  /** Brings into the form what changed between `from` and the latest version, and keeps what was typed. */
  function catchUp(from: Body, latest: Version<Data>) {
    const [mine, theirs] = [form.getValues() as Body, bodyOf(latest.data)];
    const { merged, clashes } = merge(from, mine, theirs);
    const cleared = Object.fromEntries(Object.keys(mine).map((key) => [key, undefined]));
    form.setValues({ ...cleared, ...merged });
    setBase(latest);
    return { base: from, mine, theirs, clashes, changes: changesBetween(from, theirs) };
  }

  async function save(body: Body, api: Holdfast) {
    const attempt = ({ etag }: Version<unknown>) =>
      versionOf(write(body, api, etag ? { 'if-match': etag } : {}));
    try {
      return await attempt(base);
    } catch (error) {
      if (!hasStatus(error, 412)) throw error;
    }
    const latest = await versionOf(read());
    // What changed may be nothing that the form edits, such as a resource's listing.
    if (isSame(bodyOf(latest.data), saved)) return attempt(latest);
    setConflict(catchUp(saved, latest));
    setConflicts(conflicts + 1);
    // The notice says it all.
    throw new Objection('');
  }

  return (
    <Form
      {...props}
      initial={saved}
      editing={{
        form,
        fieldsKey: conflicts,
        notice: conflict && <ConflictNotice key={conflicts} {...conflict} />,
      }}
      submit={async (body, api) => ({ body, version: await save(body, api) })}
      onDone={({ body, version }) => {
        flushSync(() => {
          catchUp(body, version);
          setConflict(undefined);
        });
        announceResult(done, version.data);
        onDone?.(version.data);
      }}
    />
  );
}
