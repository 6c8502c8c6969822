/** The one table of currencies, for the service and the dashboard. It imports nothing else of Holdfast's. */
import iso4217 from 'currency-codes';

// The package holds ISO 4217 as of June 2024. These lists bring it up to date.
const ADDED = { XCG: 2 };
const WITHDRAWN = { ANG: 2, BGN: 2, CUC: 2, HRK: 2, SLL: 2, ZWL: 2 };

/** Metals, units of account and test codes. */
const NOT_MONEY = /^X(XX|TS|AG|AU|PD|PT|B[A-D]|DR|SU|UA)$/;

const DIGITS = new Map<string, number>([
  ...iso4217.data.flatMap(({ code, digits }) => (NOT_MONEY.test(code) ? [] : [[code, digits] as const])),
  ...Object.entries({ ...ADDED, ...WITHDRAWN }),
]);

/** The codes to offer someone who is choosing a currency. */
export const CURRENCIES = [...DIGITS.keys()].filter((code) => !(code in WITHDRAWN)).sort();

/** A withdrawn currency still counts, because stored offerings and bookings may be priced in it. */
export const isCurrency = (code: string) => DIGITS.has(code);

/** The decimals of ISO 4217's minor unit. Intl's differ for some currencies, such as HUF. */
export const digitsOf = (code: string) => DIGITS.get(code) ?? 2;
