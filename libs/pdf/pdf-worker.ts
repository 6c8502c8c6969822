/** The thread that `render.ts` starts. A failure ends it, and reaches whoever asked for that PDF. */
import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import pdfmake from 'pdfmake';
import type { TDocumentDefinitions } from 'pdfmake/interfaces.js';

const fontFile = (name: string) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

// The library's own font lacks letters and spaces that European languages use.
const FONT = { normal: fontFile('DejaVuSans'), bold: fontFile('DejaVuSans-Bold') };

pdfmake.setFonts({ DejaVu: FONT });
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => Object.values(FONT).includes(path));

async function answer(document: TDocumentDefinitions) {
  const defaultStyle = { font: 'DejaVu', fontSize: 10, ...document.defaultStyle };
  parentPort!.postMessage(await pdfmake.createPdf({ ...document, defaultStyle }).getBuffer());
}

parentPort!.on('message', (document: TDocumentDefinitions) => void answer(document));
