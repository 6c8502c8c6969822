import { Button } from '@mantine/core';
import { Link } from 'react-router';
import { useMay } from '../api/session.js';
import { ADDS } from '../ui/dialog.js';

export const AddButton = ({ children }: { children: string }) =>
  useMay('catalogue.edit') && (
    <Button component={Link} to="edit" {...ADDS}>
      {children}
    </Button>
  );
