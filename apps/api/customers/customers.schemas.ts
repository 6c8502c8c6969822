import { z } from 'zod';
import { nameText, text } from '#libs/domain/values.js';
import { editable } from '../http/editing.js';

/** Null is as good as absent, because a view spells absent details so. */
export const CustomerDetails = z.strictObject({
  name: nameText(200).nullish(),
  email: z.email({ pattern: z.regexes.unicodeEmail }).pipe(text(254)).nullish(),
  phone: text(40).nullish(),
});
export type CustomerDetails = z.output<typeof CustomerDetails>;

export const CustomerEdit = editable('customer', CustomerDetails, { fixed: { id: 'Cannot be changed' } });

export const CustomerView = z
  .object({
    id: z.string(),
    name: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
  })
  .meta({ id: 'Customer' });
export type CustomerView = z.output<typeof CustomerView>;

/** `opened` is null once the person is erased. */
export function customerView(id: string, opened: string | null): CustomerView {
  const { name = null, email = null, phone = null } = JSON.parse(opened ?? '{}') as CustomerDetails;
  return { id, name, email, phone };
}

export const searchableText = (customer: CustomerView) => Object.values(customer).join(' | ');
