import { Button } from '@mantine/core';
import { Link } from 'react-router';
import { useSession } from '../api/session.js';
import { ADDS } from '../ui/dialog.js';

export const AddButton = ({ children }: { children: string }) =>
  useSession().canWrite && (
    <Button component={Link} to="edit" {...ADDS}>
      {children}
    </Button>
  );
