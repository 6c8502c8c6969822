/** The rules of selling that staff can override. Capacity is not among them. */
export const SALES_RULES = [
  'hours',
  'customer_limit',
  'sales_window',
  'length',
  'grid',
  'horizon',
  'notice',
] as const;
export type SalesRule = (typeof SALES_RULES)[number];
