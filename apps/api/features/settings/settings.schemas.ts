import { z } from 'zod';
import { Settings } from '#libs/domain/settings/settings.js';
import { editable } from '../../platform/http/editing.js';

export const SettingsView = z.object({
  ...Settings.shape,
  effectiveTimeZone: z
    .string()
    .describe('`timeZone`, or else the zone that most resources have, or else UTC.'),
});
export type SettingsView = Settings & { effectiveTimeZone: string };

export const SettingsEdit = editable('settings', Settings, { derived: ['effectiveTimeZone'] });
