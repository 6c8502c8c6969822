import { QueryErrorResetBoundary } from '@tanstack/react-query';
import { Component, type ReactNode, Suspense } from 'react';
import { HoldfastError } from '../../../libs/client/index.js';
import { codeOf } from '../api/client.js';
import { type Money, useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Button } from './button.js';
import { Empty, Loading, Notice } from './parts.js';

type Facts = Partial<{ reason: string; errors: { field: string }[]; limit: number; minTotal: Money }>;

/** Puts an error into the visitor's language. The service's own `detail` is English, and meant for developers. */
export function useProblemText() {
  const t = useText();
  const format = useFormat();
  return (error: unknown) => {
    if (!(error instanceof HoldfastError)) return t('problem.connection');
    const { reason, errors, limit = 0, minTotal } = (error.problem ?? {}) as Facts;
    // The most exact words come first: for a reason, or for a field such as `customer.name` or `answers`.
    const causes = [reason, errors?.[0]?.field, errors?.[0]?.field.split('.')[0]];
    const key = [...causes.map((cause) => `problem.${error.code}.${cause}`), `problem.${error.code}`].find(
      t.has,
    );
    if (key) return t(key, { limit, minTotal: minTotal ? format.money(minTotal) : '' });
    return t(error.status < 500 ? 'problem.refused' : 'problem.service');
  };
}

export function Problem({ error }: { error: unknown }) {
  const textOf = useProblemText();
  return error ? <Notice tone="bad">{textOf(error)}</Notice> : null;
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }) {
  const t = useText();
  const textOf = useProblemText();
  return (
    <Empty icon="alert" title={t('failed.title')}>
      <p className="soft" role="alert">
        {textOf(error)}
      </p>
      <Button onClick={retry}>{t('failed.retry')}</Button>
    </Empty>
  );
}

interface CatchProps {
  show: (error: unknown, forget: () => void) => ReactNode;
  children: ReactNode;
}

export class Catch extends Component<CatchProps, { error?: unknown }> {
  override state: { error?: unknown } = {};
  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    const { error } = this.state;
    return error ? this.props.show(error, () => this.setState({ error: undefined })) : this.props.children;
  }
}

interface LoadedProps {
  heights?: number[];
  /** What to show if the service says that there is no such thing. */
  missing?: ReactNode;
  children: ReactNode;
}

/** Shows its children once all that they suspend on has loaded, or else what went wrong. */
export const Loaded = ({ heights, missing, children }: LoadedProps) => (
  <QueryErrorResetBoundary>
    {({ reset }) => (
      <Catch
        show={(error, forget) =>
          (codeOf(error) === 'not_found' && missing) || (
            <Failed
              error={error}
              // A browser remembers that a script failed to load, until the page is loaded again.
              retry={() => (error instanceof TypeError ? location.reload() : (reset(), forget()))}
            />
          )
        }
      >
        <Suspense fallback={<Loading heights={heights} />}>{children}</Suspense>
      </Catch>
    )}
  </QueryErrorResetBoundary>
);
