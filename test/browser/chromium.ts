import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The shell has no windows of its own to draw, so it comes first.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-sync'];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('These tests need Chromium. Install it, or set CHROMIUM to its path.');
  return found;
}

export const launchChromium = (args = []) =>
  chromium.launch({ executablePath: findChromium(), args: [...OFFLINE, ...args] });
