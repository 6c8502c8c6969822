import { Button, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Heading, Panel } from './page.js';
import { Empty, type EmptyProps, Loaded } from './states.js';
import classes from './table.module.css';

/** By heading. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

const FLUSH_RIGHT = ['Total', 'Amount', 'Price', 'Actions'];
const alignOf = (heading: string) => (FLUSH_RIGHT.includes(heading) ? 'right' : undefined);

export function Rows<Row extends object>({ rows, columns }: { rows: readonly Row[]; columns: Columns<Row> }) {
  return (
    <div tabIndex={0} className={classes.rows}>
      <Table horizontalSpacing="md" verticalSpacing={8} highlightOnHover>
        <Table.Thead>
          <Table.Tr>
            {Object.keys(columns).map((heading) => (
              <Table.Th key={heading} fz="xs" fw={600} c="dimmed" ta={alignOf(heading)}>
                {heading === 'Actions' ? <VisuallyHidden>{heading}</VisuallyHidden> : heading}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={'id' in row ? String(row.id) : index}>
              {Object.entries(columns).map(([heading, cell]) => (
                <Table.Td key={heading} data-heading={heading} data-align={alignOf(heading)}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

interface Pages<Row> {
  query: UseQueryResult<unknown>;
  items?: Row[];
  number: number;
  back?: () => void;
  forward?: () => void;
}

export function Pager({ pages: { number, back, forward } }: { pages: Pages<unknown> }) {
  if (!back && !forward) return null;
  return (
    <Group px="md" py="xs" gap="xs" style={{ borderTop: '1px solid var(--line)' }}>
      <Text c="dimmed" flex={1}>
        Page {number}
      </Text>
      <Button variant="default" size="xs" disabled={!back} onClick={back}>
        Previous
      </Button>
      <Button variant="default" size="xs" disabled={!forward} onClick={forward}>
        Next
      </Button>
    </Group>
  );
}

interface PagedProps<Row> {
  pages: Pages<Row>;
  columns: Columns<Row>;
  empty: EmptyProps;
}

export function PagedRows<Row extends object>({ pages, columns, empty }: PagedProps<Row>) {
  return (
    <>
      <Loaded query={pages.query}>
        {() => (pages.items?.length ? <Rows rows={pages.items} columns={columns} /> : <Empty {...empty} />)}
      </Loaded>
      <Pager pages={pages} />
    </>
  );
}

export const PagedPanel = <Row extends object>({
  pages,
  columns,
  empty,
  ...heading
}: PagedProps<Row> & Partial<Heading>) => (
  <Panel {...heading} flush>
    <PagedRows pages={pages} columns={columns} empty={empty} />
  </Panel>
);

export const RowActions = ({ children }: { children: ReactNode }) => (
  <Group gap={6} justify="flex-end">
    {children}
  </Group>
);
