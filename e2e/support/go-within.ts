import { expect } from '@playwright/test';

const callsOf = new WeakMap();

function watchCalls(page) {
  const calls = { open: new Set(), begun: 0 };
  page.on('request', (request) => {
    calls.open.add(request);
    calls.begun += 1;
  });
  for (const ending of ['requestfinished', 'requestfailed']) page.on(ending, (request) => calls.open.delete(request));
  callsOf.set(page, calls);
  return calls;
}

/** One answer may lead to another call, so the page must have stood idle for a moment and asked for nothing new. */
async function untilQuiet(page, calls) {
  async function isQuiet() {
    const { begun } = calls;
    if (calls.open.size > 0) return false;
    await page.evaluate(
      () => new Promise((done) => setTimeout(() => requestIdleCallback(done, { timeout: 2000 }), 150)),
    );
    return calls.begun === begun;
  }
  await expect.poll(isQuiet, { intervals: [25, 50], message: `the calls of ${page.url()} end` }).toBe(true);
}

/** Goes to a screen as a link would, which costs far less than loading the app again. Another area is loaded anew. */
export async function goWithin(page, address) {
  const [here, area] = [new URL(page.url()), address.split('/')[1]];
  const isWatched = callsOf.has(page);
  const calls = callsOf.get(page) ?? watchCalls(page);
  if (!isWatched || here.pathname.split('/')[1] !== area) {
    await page.goto(address, { waitUntil: 'networkidle' });
    calls.open.clear();
  } else if (here.pathname + here.search !== address) {
    await page.evaluate((to) => {
      if (to.split('?')[0] !== location.pathname) document.querySelector('h1')?.setAttribute('data-left', '');
      history.pushState({}, '', to);
    }, address);
    await expect(page.locator('h1:not([data-left])')).toBeVisible();
  }
  await untilQuiet(page, calls);
}
