import { Badge, NavLink, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { Link } from 'react-router';
import { Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import type { useTasks } from './tasks.js';

/** All that waits for a person. It says that nothing does only once every source has answered. */
export function Attention({ tasks, warnings, unanswered }: ReturnType<typeof useTasks>) {
  return (
    <Panel title="Needs attention" flush>
      {tasks.map(({ count, label, description, to }) => (
        <NavLink
          key={label}
          component={Link}
          to={to}
          label={
            <Text span fw={550} style={{ overflowWrap: 'anywhere' }}>
              {label}
            </Text>
          }
          description={description}
          styles={{ description: { display: 'block' } }}
          px="md"
          py="sm"
          bdrs={0}
          rightSection={
            <Badge color="orange" size="lg">
              {count}
            </Badge>
          }
        />
      ))}
      {unanswered ? (
        <Loaded query={unanswered}>{() => null}</Loaded>
      ) : (
        !tasks.length && (
          <Empty
            icon={IconCircleCheck}
            title={warnings.length ? 'Nothing else is waiting' : 'Nothing is waiting'}
          />
        )
      )}
    </Panel>
  );
}
