import { Alert, Button, Fieldset, Group, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useTimeout } from '@mantine/hooks';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Fragment, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Attempts, type Send } from '../api/attempts.js';
import { isRefusal, Objection } from '../api/client.js';
import { announce, announceResult, type Done, explainWrite } from './action.js';
import { DOUBLE_CLICK_MS } from './double-click.js';
import { type Blame, faultsOf } from './faults.js';
import { FormContext, type FormState, type Values } from './form-state.js';
import { isSame } from './merge.js';
import { askBeforeLosing, useUnsaved } from './unsaved.js';

export { useField } from './form-state.js';

export interface FormProps<Body, Result> {
  /** What no field shows is sent back as it came. */
  initial: Body;
  label: string | ((body: Body) => string);
  /** Write through the `api` that this is given, and sending the form twice does it once. */
  submit: Send<Body, Result>;
  blame?: Blame;
  done?: Done<Result>;
  onDone?: (result: Result) => void;
  onCancel?: () => void;
  danger?: boolean;
  readOnly?: boolean;
  /** Leaving it needs no question. */
  disposable?: boolean;
  children?: ReactNode | ((body: Body) => ReactNode);
}

/** For `EditForm`, which changes the values itself, and whose `initial` is always what is saved. */
interface Editing {
  form: FormState;
  /** Another key makes the fields forget their text, and show the form's values. */
  fieldsKey: number;
  notice: ReactNode;
}

const EARLIER = 'Your earlier attempt had gone through, so what you changed since was not applied.';

/** Enter sends a long form from a field that is far above its foot. */
const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export function Form<Body extends object, Result>({
  editing,
  ...props
}: FormProps<Body, Result> & { editing?: Editing }) {
  const { initial, label, submit, blame, done, onDone, onCancel, danger, readOnly, disposable, children } =
    props;
  const own = useForm<Values>({ initialValues: initial as Values });
  const form = editing?.form ?? own;
  const values = form.values as Body;
  const element = useRef<HTMLFormElement>(null);
  const attempts = useRef(new Attempts<Body>());
  const isSending = useRef(false);
  const [start] = useState(initial);
  const [sent, setSent] = useState<Body>();
  const [isUnanswered, setUnanswered] = useState(false);
  const [isMarked, setMarked] = useState(false);
  const [isPaused, setPaused] = useState(false);
  const pause = useTimeout(() => setPaused(false), DOUBLE_CLICK_MS);
  const liftGuard = useUnsaved(
    !disposable && !isSame(values, editing ? initial : (sent ?? start)),
    !disposable && isUnanswered,
  );

  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: (body: Body) => attempts.current.send(body, submit),
    onSuccess({ result, wasEarlier }, body) {
      attempts.current = new Attempts();
      flushSync(() => {
        setSent(body);
        setUnanswered(false);
      });
      liftGuard();
      if (wasEarlier) announce({ message: EARLIER, tone: 'waiting' });
      announceResult(done, result);
      onDone?.(result);
    },
    onError(error) {
      if (!isRefusal(error)) setUnanswered(true);
      // The form has stopped to show something, and the next press goes ahead. A double click must not be that press.
      if (error instanceof Objection && !error.field) {
        setPaused(true);
        pause.start();
      }
      flushSync(() => form.setErrors(faultsOf(error, blame)));
      // A fault may be far up a long form, or in something that no field shows.
      const marks = element.current?.querySelectorAll('.mantine-InputWrapper-error, .mantine-Switch-error');
      const mark = [...(marks ?? [])].find((each) => each.checkVisibility());
      mark?.scrollIntoView({ block: 'center' });
      setMarked(!!mark);
    },
    onSettled: () => void (isSending.current = false),
  });

  // A refusal is about what was sent, so it goes once that is corrected. A warning of a lost answer stays.
  const isCorrected = isMarked ? !Object.keys(form.errors).length : !isSame(values, variables);
  const complaint = error?.message && !(isRefusal(error) && isCorrected) ? error : undefined;

  function send(body: Values) {
    // A form that has succeeded is sent again only once something in it has changed.
    if (isSending.current || (sent && isSame(body, editing ? initial : sent))) return;
    isSending.current = true;
    mutate(body as Body);
  }

  return (
    <FormContext value={form}>
      <form ref={element} onSubmit={form.onSubmit(send)}>
        <Fieldset variant="unstyled" disabled={readOnly} m={0} miw={0}>
          <Stack>
            <Fragment key={editing?.fieldsKey}>
              {typeof children === 'function' ? children(values) : children}
            </Fragment>
            <Stack className="form-foot" gap="xs">
              {editing?.notice}
              {complaint && (
                <Alert
                  ref={isMarked ? undefined : bringIntoView}
                  color="red"
                  icon={<IconAlertTriangle size={18} />}
                >
                  {isMarked ? 'Correct what is marked in red.' : explainWrite(complaint)}
                </Alert>
              )}
              {!readOnly && (
                <Group justify="flex-end" gap="xs">
                  {onCancel && (
                    <Button
                      variant="default"
                      disabled={isPending}
                      onClick={() => askBeforeLosing(onCancel, { dialogOnly: true })}
                    >
                      Back
                    </Button>
                  )}
                  <Button
                    type="submit"
                    color={danger ? 'red.9' : undefined}
                    loading={isPending}
                    disabled={isPaused}
                  >
                    {typeof label === 'string' ? label : label(values)}
                  </Button>
                </Group>
              )}
            </Stack>
          </Stack>
        </Fieldset>
      </form>
    </FormContext>
  );
}
