import { test as base, expect } from '@playwright/test';
import { aClient } from '../../test/client.ts';
import { aMailServer } from '../../test/mail-server.ts';
import { setUpStore } from '../../test/setup.ts';
import { watchForFaults } from './faults.ts';
import { withPortal } from './portal.ts';

export { expect };

export const desktop = { viewport: { width: 1366, height: 900 } };
export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

// Playwright reads a fixture's needs from its first parameter, which therefore has to be a pattern.
// biome-ignore-start lint/correctness/noEmptyPattern: see above
export const test = base.extend({
  /** Gives a page in a browser of its own. Any fault in that browser fails the test. */
  async open({ browser }, use) {
    const faults = [];
    const contexts = [];
    await use(async ({ url }, { refusals = [], preferences = {}, ...device } = desktop) => {
      const localStorage = Object.entries(preferences).map(([name, value]) => ({ name: `cracha.${name}`, value }));
      const storageState = { cookies: [], origins: [{ origin: url, localStorage }] };
      const context = await browser.newContext({ baseURL: url, reducedMotion: 'reduce', storageState, ...device });
      contexts.push(context);
      watchForFaults(context, faults, refusals);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults, 'console errors, uncaught exceptions and failed requests').toEqual([]);
  },

  /** A portal that nobody has set up, with the `mail` that it sends. */
  async emptyPortal({}, use) {
    const mail = await aMailServer();
    const settings = { SMTP_URL: mail.url, MAIL_FROM: 'rh@example.com' };
    await withPortal({ settings }, (portal) => use({ ...portal, mail })).finally(mail.close);
  },

  /** A portal with an administrator and nothing else, shared by tests that each bring their own company. */
  office: [
    ({}, use) => withPortal({}, async (portal) => use({ ...portal, ...(await setUpStore(portal)) })),
    { scope: 'worker', timeout: 300_000 },
  ],

  demo: [
    ({}, use) =>
      withPortal({ demo: true }, async (portal) => use({ ...portal, ...(await aClient(portal.url).read('/demo')) })),
    { scope: 'worker', timeout: 300_000 },
  ],
});
// biome-ignore-end lint/correctness/noEmptyPattern: see above
