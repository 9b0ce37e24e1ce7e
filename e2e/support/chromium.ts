import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const browsers = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const windowsFolders = [process.env.LOCALAPPDATA, process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)']];
const installedChromes = [
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...windowsFolders.filter(Boolean).map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
];

/**
 * The launch options of the first Chromium that this machine has. Its headless shell is the same engine for less work,
 * but shows no notification and installs no app: those take the `whole` browser.
 */
export function findChromium({ whole = false } = {}) {
  const commands = whole ? browsers : ['chromium-headless-shell', ...browsers];
  const { CHROMIUM_PATH: chosen, PATH = '' } = process.env;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);

  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const executablePath = chosen || [...onPath, chromium.executablePath()].find(existsSync);
  if (executablePath) return { executablePath };
  if (installedChromes.some(existsSync)) return { channel: 'chrome' };
  throw new Error(
    'The browser tests need Chromium or Chrome, and found neither. Install one, ' +
      'run "npx playwright install chromium", or set CHROMIUM_PATH.',
  );
}
