import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useBusinessZone } from '../api/session.js';
import { type Query, queryOf } from './address.js';

export const ExportButton = ({
  file,
  filters,
  label = 'Export CSV',
}: {
  file: string;
  filters: Query;
  label?: string;
}) => (
  <Button
    component="a"
    href={`/v1/exports/${file}?${queryOf({ ...filters, timeZone: useBusinessZone() })}`}
    download
    variant="default"
    leftSection={<IconDownload size={16} />}
  >
    {label}
  </Button>
);
