import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

function importAll(folder, pattern) {
  const root = resolve(import.meta.dirname, '../..', folder);
  const files = readdirSync(root, { recursive: true }).filter((file) => pattern.test(file));
  return Promise.all(files.map((file) => import(pathToFileURL(resolve(root, file)).href)));
}

/** Every area's route table, found by its shape so that a new area needs no line here. */
export const areaTables = (await importAll('src/app/web/areas', /^(?!places)[\w-]+\.ts$/))
  .flatMap(Object.values)
  .filter((exported) => exported.area && exported.routes);

export const topLevelKeys = (await importAll('src', /locales.pt-BR\.ts$/)).flatMap((file) => Object.keys(file.default));
