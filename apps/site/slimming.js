// Plugins for Vite which do at build time what would otherwise cost every visitor 12 kB.
import iso4217 from 'currency-codes';
import { IntlMessageFormat } from 'intl-messageformat';

const parsed = (message) =>
  /[{']/.test(message) ? new IntlMessageFormat(message, 'en', {}, { ignoreTag: true }).getAst() : message;

/** Messages are parsed here, so the browser needs no parser. One without arguments stays plain text. */
export const parsedMessages = {
  name: 'parsed-messages',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^@formatjs\/icu-messageformat-parser$/ },
    handler(id, importer) {
      return this.resolve(`${id}/no-parser.js`, importer);
    },
  },
  transform: {
    filter: { id: /languages\/messages\/.+\.json$/ },
    handler: (json) =>
      JSON.stringify(
        Object.fromEntries(Object.entries(JSON.parse(json)).map(([id, text]) => [id, parsed(text)])),
      ),
  },
};

/** Of the table of currencies, only the digits are used. */
export const currencyDigits = {
  name: 'currency-digits',
  load: {
    filter: { id: /node_modules\/currency-codes\/index\.js$/ },
    handler: () =>
      `module.exports = ${JSON.stringify({ data: iso4217.data.map(({ code, digits }) => ({ code, digits })) })}`,
  },
};
