import { TicketCodes } from './codes.js';

const codes = new TicketCodes([Buffer.alloc(32, 1)]);
const IDS = ['000000000001-1-T1', 'ZZZZYYYYWWWW-200-T500', 'F81SQAM0PJY9-12-T7'];

/** What the keys that type a to z on an English keyboard type on others. */
const LAYOUTS = {
  German: 'abcdefghijklmnopqrstuvwxzy',
  French: 'qbcdefghijkl,noparstuvzxyw',
  Greek: 'αβψδεφγηιξκλμνοπ;ρστθωςχυζ',
  Russian: 'фисвуапршолдьтщзйкыегмцчня',
  Turkish: 'abcdefghıjklmnopqrstuvwxyz',
};

test.each(Object.entries(LAYOUTS))(
  'a code that is typed on a %s keyboard is read, in either case',
  (_, keys) => {
    for (const id of IDS) {
      const typed = codes.codeOf(id).replace(/./g, (letter) => keys[letter.charCodeAt(0) - 65]);
      expect([typed, `\u0002 ${typed.toUpperCase()}\r\n`].map((each) => codes.ticketIdIn(each))).toEqual([
        id,
        id,
      ]);
    }
  },
);

test("a code with any letter changed, added or left out is no code, and nor is another service's", () => {
  const code = codes.codeOf(IDS[2]);
  const near = code.split('').flatMap((letter, index) => {
    const around = (middle) => code.slice(0, index) + middle + code.slice(index + 1);
    return [around(letter === 'C' ? 'B' : 'C'), around(''), around(`C${letter}`)];
  });
  const foreign = new TicketCodes([Buffer.alloc(32, 2)]).codeOf(IDS[2]);

  expect([...near, foreign, '', 'C'.repeat(200)].filter((each) => codes.ticketIdIn(each))).toEqual([]);
});
