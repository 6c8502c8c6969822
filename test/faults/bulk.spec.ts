import { bulkDesk } from '../money/bulk.js';
import { Shop } from '../money/shop.js';
import { sized } from '../support/size.js';
import { note } from './note.js';

sized(test.skip, test)('a sold show of 1,200 is put back an hour, and everyone is told once', async () => {
  const shop = await new Shop().open();
  try {
    const desk = bulkDesk(shop);
    const { answeredMs, movedMs, toldMs } = await desk.putShowBack(1_200);
    note(`A show of 1,200: answered in ${answeredMs} ms, moved in ${movedMs} ms, told in ${toldMs} ms`);
    await desk.expectLogVerifies();
  } finally {
    await shop.close();
  }
});
