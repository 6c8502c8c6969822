import { type ReactNode, useEffect, useRef } from 'react';
import { useSite } from '../api/site.js';
import { type Money, useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { Icon, type IconName } from './icon.js';

type Tone = 'info' | 'good' | 'warn' | 'bad';

const ICONS = { info: 'info', good: 'check', warn: 'alert', bad: 'alert' } as const;

/** Bad news is announced at once, and scrolled into view. */
export function Notice({ tone = 'info', children }: { tone?: Tone; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (tone === 'bad') box.current?.scrollIntoView({ block: 'nearest' });
  }, [tone]);
  return (
    <div ref={box} className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export const Badge = ({ tone = 'info', children }: { tone?: Tone; children: ReactNode }) => (
  <span className={`badge ${tone}`}>{children}</span>
);

export const Fact = ({ icon, children }: { icon: IconName; children: ReactNode }) => (
  <div className="fact">
    <Icon name={icon} />
    <div>{children}</div>
  </div>
);

export interface AmountRow {
  label: string;
  money: Money;
  isTotal?: boolean;
}

/** A row that is false or missing is left out. */
export function Amounts({ rows }: { rows: (AmountRow | false | null | undefined)[] }) {
  const format = useFormat();
  return (
    <dl className="amounts">
      {rows.map(
        (row, index) =>
          row && (
            <div key={index} className={row.isTotal ? 'total' : undefined}>
              <dt>{row.label}</dt>
              <dd className="amount">{format.money(row.money)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** On arrival and after Back, the browser knows best where the page should be. */
let followsPress = false;
addEventListener('click', () => (followsPress = true), { capture: true });
addEventListener('popstate', () => (followsPress = false));

/** A page's heading. It names the tab, and takes the focus after a step, so that a screen reader announces the new page. */
export function Title({ children }: { children: string }) {
  const { name } = useSite().business;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = name ? `${children} · ${name}` : children;
  }, [children, name]);
  useEffect(() => {
    if (!followsPress) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  /** It is all that the page shows, so its title is the page's. */
  isPage?: boolean;
  children?: ReactNode;
}

export const Empty = ({ icon, title, isPage, children }: EmptyProps) => (
  <div className="empty">
    <span className="emblem">
      <Icon name={icon} size={26} />
    </span>
    {isPage ? <Title key={title}>{title}</Title> : <strong>{title}</strong>}
    {children}
  </div>
);

/** Grey blocks of these heights, in place of what is on its way. */
export function Loading({ heights = [40, 220, 120] }: { heights?: number[] }) {
  const t = useText();
  return (
    <div className="stack" role="status" aria-busy aria-label={t('loading')}>
      {heights.map((height, index) => (
        <div key={index} className="skeleton" style={{ height }} />
      ))}
    </div>
  );
}
