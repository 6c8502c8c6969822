import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { Link } from 'react-router';
import { useSession } from '../shell/session.js';

export const AddButton = ({ children }: { children: string }) =>
  useSession().canWrite && (
    <Button component={Link} to="edit" leftSection={<IconPlus size={16} />}>
      {children}
    </Button>
  );
