import { PROMO_EVENTS, PromoCode } from '#libs/domain/promo/promo-code.js';
import { keepStates, type Projection } from '../projection.js';

declare module '../tables.js' {
  interface Tables {
    promo_codes: {
      id: string;
      /** Empty for a code that was made on its own. */
      batch_id: string;
      /** The code and its name, in capitals. */
      words: string;
      active: boolean;
      state: PromoCode;
    };
  }
}

/** For listing only. Uses are counted from the claims themselves. */
export const promoCodes: Projection = {
  eventTypes: Object.keys(PROMO_EVENTS),
  tables: `
    create table promo_codes (
      id text collate "C" primary key, batch_id text collate "C" not null, words text not null,
      active boolean not null, state json not null
    );
    create index on promo_codes (batch_id, id);`,
  apply: keepStates('promo_codes', PromoCode, ({ code, name = '', batchId = '', active }) => ({
    batch_id: batchId,
    words: `${code} ${name.toUpperCase().normalize()}`,
    active,
  })),
};
