import { z } from 'zod';
import { TimeZone } from '../calendar/zone.js';
import type { DecisionContext, StreamType } from '../decision-context.js';
import { Business, StoredBusiness } from '../site/business.js';
import type { EventOf } from '../values.js';

/** The rules that a business chooses once, for all its offerings. */
export const Settings = z.strictObject({
  timeZone: TimeZone.optional().describe(
    "Where the business's days begin and end, in the dashboard and in totals.",
  ),
  oneCheckoutPerCustomer: z
    .boolean()
    .default(false)
    .describe('A customer may have live holds in one cart only.'),
  oneWaitlistEntryPerResource: z
    .boolean()
    .default(false)
    .describe('A customer may wait for a resource once, and not once for each time.'),
  manualRefunds: z.boolean().default(false).describe('Staff make every refund by hand, as they do for cash.'),
  abandonedCartMail: z
    .boolean()
    .default(false)
    .describe("Write to a customer when a cart's last hold lapses."),
  staffBookingMail: z
    .boolean()
    .default(true)
    .describe('Tell the staff of each new, moved or cancelled booking. Requests and alerts go out anyway.'),
  business: Business.optional().describe('What customers see of the business.'),
});
export type Settings = Omit<z.output<typeof Settings>, 'business'> & { business?: Business };

export const SETTINGS_EVENTS = {
  SettingsChanged: z
    .object({
      timeZone: z.string().optional(),
      oneCheckoutPerCustomer: z.boolean(),
      oneWaitlistEntryPerResource: z.boolean(),
      manualRefunds: z.boolean(),
      abandonedCartMail: z.boolean(),
      staffBookingMail: z.boolean().optional().describe('Absent means true.'),
      business: StoredBusiness.optional(),
    })
    .describe('The business settings were replaced.'),
};

const SettingsStream: StreamType<Settings, EventOf<typeof SETTINGS_EVENTS>> = {
  category: 'settings',
  initial: Settings.parse({}),
  evolve: (_, { data }) => ({ ...data, staffBookingMail: data.staffBookingMail ?? true }),
};

export const settingsOf = (context: DecisionContext) => context.read(SettingsStream, 'business');

export function changeSettings(context: DecisionContext, data: Settings): Settings {
  if (JSON.stringify(data) === JSON.stringify(settingsOf(context))) return data;
  return context.record(SettingsStream, 'business', { type: 'SettingsChanged', data });
}
