// Installs a browser for the tests where the machine has none: Debian's when we may, otherwise Playwright's own.
import { spawnSync } from 'node:child_process';
import { findChromium } from '../e2e/support/chromium.ts';
import { runTool } from './run.js';

function aptGet(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env }).status === 0;
}

try {
  findChromium({ whole: true });
} catch (error) {
  if (process.env.CHROMIUM_PATH) throw error;
  console.log('No Chromium found; installing one.');
  const fromDebian =
    process.getuid?.() === 0 && aptGet('update') && aptGet('install', '-y', 'chromium', 'qpdf', 'poppler-utils');
  if (!fromDebian && !runTool('@playwright/test/cli.js', ['install', 'chromium'])) throw error;
}
