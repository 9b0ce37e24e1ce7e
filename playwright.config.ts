import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/chromium.ts';

const walks = /(screens|visits|shell|refusals)\.spec\.ts/;

// The limits are there to end a hang, never to measure speed: a slow machine must pass too.
export default defineConfig({
  testDir: 'e2e',
  // Two halves of about the same length. Each has one worker, so its tests always meet the same data in the same order.
  workers: 2,
  projects: [
    { name: 'walks', testMatch: walks, workers: 1 },
    { name: 'journeys', testIgnore: walks, workers: 1 },
  ],
  retries: 0,
  forbidOnly: true,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    launchOptions: { ...findChromium(), args: ['--disable-gpu'] },
    actionTimeout: 60_000,
    navigationTimeout: 60_000,
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    // Every new browser would download the app's shell once more. The journeys that are about it allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
