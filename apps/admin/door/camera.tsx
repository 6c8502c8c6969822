import { BarcodeDetector, type DetectedBarcode, prepareZXingModule } from 'barcode-detector/ponyfill';
import { useEffect, useRef, useState } from 'react';
import READER_URL from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { allowSound } from './signal.js';

export { READER_URL };

// Left to itself, the library fetches its reader from another host. It is loaded now, while there is a network.
prepareZXingModule({ overrides: { locateFile: () => READER_URL }, fireImmediately: true }).catch(() => {});

const LOOK_EVERY_MS = 120;
/** A ticket that stays in view is one scan. It must be out of view this long to be another. */
const AWAY_MS = 2_500;
/** Time to read an answer before the next. */
const PAUSE_MS = 1_000;

const WHY_NOT: Record<string, string> = {
  NotAllowedError: 'The camera is not allowed. Allow it in the browser’s settings for this site.',
  NotFoundError: 'This device has no camera.',
  NotReadableError: 'Another app is using the camera.',
};

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A mail may show several tickets at once. The one in the middle is meant. */
function middleOf(codes: DetectedBarcode[], { videoWidth, videoHeight }: HTMLVideoElement) {
  const distance = ({ boundingBox: { x, y, width, height } }: DetectedBarcode) =>
    Math.hypot(x + (width - videoWidth) / 2, y + (height - videoHeight) / 2);
  return codes.toSorted((a, b) => distance(a) - distance(b))[0]?.rawValue;
}

/** Runs until it is stopped, or until the phone takes the camera away, as it does when it is locked. */
async function watch(video: HTMLVideoElement, onCode: (code: string) => Promise<void>, stop: AbortSignal) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } });
  const awake = navigator.wakeLock?.request('screen').catch(() => undefined);
  try {
    if (stop.aborted) return;
    video.srcObject = stream;
    await video.play();
    const detector = new BarcodeDetector({ formats: ['qr_code'] });
    const scanned = new Map<string, number>();
    while (!stop.aborted && stream.active) {
      const codes = await detector.detect(video);
      for (const { rawValue } of codes) if (scanned.has(rawValue)) scanned.set(rawValue, Date.now());
      for (const [code, seenAt] of scanned) if (Date.now() - seenAt > AWAY_MS) scanned.delete(code);
      const code = middleOf(codes, video);
      if (code && !scanned.has(code) && !stop.aborted) {
        await onCode(code);
        await sleep(PAUSE_MS);
        scanned.set(code, Date.now());
      }
      await sleep(LOOK_EVERY_MS);
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
    await (await awake)?.release();
  }
}

/** `onCode` must stay the same function, or the camera starts again. */
export function Camera({ onCode }: { onCode: (code: string) => Promise<void> }) {
  const video = useRef<HTMLVideoElement>(null);
  const [isOn, setOn] = useState(false);
  const [fault, setFault] = useState<string>();

  useEffect(() => {
    if (!isOn) return;
    const stop = new AbortController();
    const end = (error?: Error) => {
      if (stop.signal.aborted) return;
      setFault(error && (WHY_NOT[error.name] ?? `The camera stopped: ${error.message}`));
      setOn(false);
    };
    watch(video.current!, onCode, stop.signal).then(() => end(), end);
    return () => stop.abort();
  }, [isOn, onCode]);

  if (!isSecureContext)
    return (
      <p className="notice">
        The camera needs HTTPS, and so does scanning with no network. Open this page at an https:// address.
        Until then, use a hand scanner or find names.
      </p>
    );
  function toggle() {
    allowSound();
    setFault(undefined);
    setOn(!isOn);
  }
  return (
    <div className="camera" data-on={isOn || undefined}>
      <video ref={video} hidden={!isOn} muted playsInline aria-label="What the camera sees" />
      <button className={isOn ? undefined : 'main'} onClick={toggle}>
        {isOn ? 'Stop camera' : 'Scan with camera'}
      </button>
      {fault && (
        <p className="notice" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
