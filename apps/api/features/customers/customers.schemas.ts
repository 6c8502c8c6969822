import { Param } from '@nestjs/common';
import { z } from 'zod';
import { Email } from '#libs/domain/customer/email.js';
import { CustomerId, nameText, text } from '#libs/domain/values.js';
import { FIELD_SEPARATOR } from '#libs/privacy/search-terms.js';
import { editable } from '../../platform/http/editing.js';

/** Null is as good as absent, because a view spells absent details so. */
export const CustomerDetails = z.strictObject({
  name: nameText(200).nullish(),
  email: Email.nullish(),
  phone: text(40).nullish(),
});
export type CustomerDetails = z.output<typeof CustomerDetails>;

export const NewCustomer = CustomerDetails.extend({ name: nameText(200) });
export type NewCustomer = z.output<typeof NewCustomer>;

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

export const searchableText = (customer: CustomerView) => Object.values(customer).join(FIELD_SEPARATOR);

export const PathCustomerId = () => Param('id', { schema: CustomerId });
