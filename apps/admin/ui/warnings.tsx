import { Alert } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { Answer } from '../api/types.js';
import { queryOf } from './address.js';
import { TextLink } from './page.js';

type Warning = Answer<'/v1/status'>['warnings'][number];

/** The page on which a warning can be put right. The rest need a change to the service's settings. */
export function pageFor({ code, endpointId }: Warning) {
  if (endpointId) return { label: 'Webhooks', to: `/webhooks?${queryOf({ endpoint: endpointId })}` };
  if (code === 'mail_retrying') return { label: 'Messages', to: '/messages?status=retrying' };
  if (code === 'mail_given_up') return { label: 'Messages', to: '/messages?status=failed' };
  if (code === 'owner_without_resources') return { label: 'API keys', to: '/api-keys' };
  return code === 'no_staff_address' ? { label: 'Settings', to: '/settings' } : undefined;
}

export const Warnings = ({ warnings }: { warnings: Warning[] }) =>
  warnings.map((warning) => {
    const { kind, message, remedy } = warning;
    const page = pageFor(warning);
    return (
      <Alert key={message} color={kind === 'fault' ? 'red' : 'yellow'} icon={<IconAlertTriangle size={18} />}>
        <b>{message}</b> {remedy} {page && <TextLink to={page.to}>Open {page.label}</TextLink>}
      </Alert>
    );
  });
