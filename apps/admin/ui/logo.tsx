import { Group, Text } from '@mantine/core';
import icon from './icon.svg';

export const Logo = () => (
  <Group gap={10} wrap="nowrap">
    <img src={icon} alt="" width={28} height={28} />
    <Text fw={700} size="lg" lts={-0.3}>
      Holdfast
    </Text>
  </Group>
);
