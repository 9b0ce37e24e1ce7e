import { anEmptyStore } from '../../test/database.ts';
import { startCracha } from '../../test/process.ts';

/** Runs the built program on a store of its own for as long as `use` takes. */
export async function withPortal({ demo = false, settings = {} }, use) {
  const store = await anEmptyStore();
  const { CRACHA_WEB_DIR } = process.env;
  const portal = await startCracha({ ...store.settings, CRACHA_WEB_DIR, ...settings }, { demo, entry: 'built' });
  try {
    if (!portal.url) throw new Error(`The portal did not start. Has it been built?\n${portal.output}`);
    await use(portal);
  } finally {
    await portal.stop();
    await store.remove();
  }
}
