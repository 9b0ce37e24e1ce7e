import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { topLevelKeys } from './sources.ts';

const wcag22aa = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function untilLoaded(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.waitForLoadState('networkidle');
  const loading = /^(Carregando|Loading|Cargando)…$/;
  await expect(page.getByText(loading).or(page.getByLabel(loading))).toHaveCount(0);
}

/** A PDF's text layer holds the document's own words, one by one, and not the screen's. */
function wordsOnPage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [document.title];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest('style, script, .textLayer')) words.push(walker.currentNode.data);
  for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
    for (const element of document.querySelectorAll(`[${name}]`)) words.push(element.getAttribute(name));
  return words.map((text) => text.trim());
}

/** A message that is missing shows as its key, and a value that is missing as its placeholder. */
function isUntranslated(text) {
  const isDottedKey = (word) => /^[a-z][\w/-]*([.:][a-zA-Z][\w-]*)+$/.test(word);
  const isFileOrHost = (word) => /\.(csv|xlsx?|pdf|zip|xml|json|png|jpg|com|br)$/.test(word);
  return (
    text.includes('{{') ||
    topLevelKeys.includes(text) ||
    text.split(/\s/).some((word) => isDottedKey(word) && !isFileOrHost(word))
  );
}

/** Soft, so that one run names every screen at fault. */
export async function expectSoundScreen(page) {
  await untilLoaded(page);
  const address = new URL(page.url()).pathname;

  // A phone's browser widens its own viewport to fit what overflows, so the device's width is the measure.
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `width of ${address}`).toBeLessThanOrEqual(page.viewportSize().width);

  const words = await page.evaluate(wordsOnPage);
  expect.soft(words.filter(isUntranslated), `untranslated on ${address}`).toEqual([]);

  // The portal has no frames, and looking for them costs axe a second page each time.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? '/* already on the page */' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.withTags(wcag22aa).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, `accessibility of ${address}`).toEqual([]);
}
