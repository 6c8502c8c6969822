import { Param } from '@nestjs/common';
import { z } from 'zod';
import { Email } from '#libs/domain/customer/email.js';
import { Locale } from '#libs/domain/customer/locale.js';
import { Metadata, StoredMetadata } from '#libs/domain/metadata.js';
import { Group } from '#libs/domain/pricing/price-list.js';
import { CustomerId, nameText, text } from '#libs/domain/values.js';
import { FIELD_SEPARATOR } from '#libs/privacy/search-terms.js';
import { editable } from '../../platform/http/editing.js';

/** Null is as good as absent, because a view spells absent details so. */
export const CustomerDetails = z.strictObject({
  name: nameText(200).nullish(),
  email: Email.nullish(),
  phone: text(40).nullish(),
  locale: Locale.nullish().describe(
    'Their language, and their way of writing dates and money, such as `de` or `pt-BR`.',
  ),
  metadata: Metadata.optional(),
});
export type CustomerDetails = z.output<typeof CustomerDetails>;

export const NewCustomer = CustomerDetails.omit({ metadata: true }).extend({ name: nameText(200) });
export type NewCustomer = z.output<typeof NewCustomer>;

const CustomerFields = CustomerDetails.extend({
  groups: z
    .array(Group)
    .max(50)
    .optional()
    .describe('For prices, so only staff can change them. A PUT that leaves this out keeps the groups.'),
});
export type CustomerFields = z.output<typeof CustomerFields>;

export const CustomerEdit = editable('customer', CustomerFields, { fixed: { id: 'Cannot be changed' } });

export const CustomerView = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
    locale: z.string().optional(),
    groups: z.array(z.string()),
    metadata: StoredMetadata.optional(),
  })
  .meta({ id: 'Customer' });
export type CustomerView = z.output<typeof CustomerView>;

/** `opened` is null once the person is erased. */
export function customerView(
  id: string,
  opened: string | null,
  groups?: readonly string[] | null,
): CustomerView {
  const details = JSON.parse(opened ?? '{}') as CustomerDetails;
  const { name = null, email = null, phone = null, locale, metadata } = details;
  return { id, name, email, phone, locale: locale ?? undefined, groups: [...(groups ?? [])], metadata };
}

export const searchableText = ({ id, name, email, phone }: CustomerView) =>
  [id, name, email, phone].join(FIELD_SEPARATOR);

export const PathCustomerId = () => Param('id', { schema: CustomerId });
