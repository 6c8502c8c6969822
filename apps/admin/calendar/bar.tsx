import { Group, Text } from '@mantine/core';
import type { ComponentProps, CSSProperties } from 'react';
import { Link } from 'react-router';
import { STANDING } from '../bookings/stages.js';
import { words } from '../ui/format.js';
import { colorOf } from '../ui/status.js';
import classes from './timeline.module.css';

function paint(status: string) {
  const color = `--mantine-color-${colorOf(status)}`;
  return {
    '--edge': `var(${color}-6)`,
    '--fill': `var(${color}-light)`,
    '--ink': `var(${color}-light-color)`,
  };
}

type BarProps = ComponentProps<typeof Link> & { status: string; name: string };

export const Bar = ({ status, name, style, children, onClick, ...link }: BarProps) => (
  <Link
    {...link}
    className={classes.bar}
    style={{ ...style, ...paint(status) }}
    draggable={false}
    onClick={(event) => {
      // The track behind it books a walk-in.
      event.stopPropagation();
      onClick?.(event);
    }}
  >
    <span>
      <b>{name}</b> <span>{children}</span>
    </span>
  </Link>
);

export const Legend = () => (
  <Group gap="md" style={{ rowGap: 4 }}>
    {STANDING.filter((stage) => stage !== 'closed').map((status) => (
      <Text key={status} size="xs" c="dimmed">
        <i className={classes.swatch} style={paint(status) as CSSProperties} /> {words(status)}
      </Text>
    ))}
    <Text size="xs" c="dimmed">
      <i className={classes.swatch} data-none /> Closed or full
    </Text>
  </Group>
);
