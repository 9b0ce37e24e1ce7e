import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Starts the module called `name` that stands beside `neighbour` (an `import.meta.url`), built or from source. */
export function startWorker(neighbour: string, name: string, options: WorkerOptions = {}): Worker {
  if (!neighbour.endsWith('.ts')) return new Worker(new URL(`${name}.js`, neighbour), options);
  const source = JSON.stringify(new URL(`${name}.ts`, neighbour).href);
  const tsx = JSON.stringify(new URL('../../../../node_modules/tsx/dist/esm/api/index.mjs', import.meta.url).href);
  const loader = `import(${tsx}).then((tsx) => tsx.register()).then(() => import(${source}));`;
  return new Worker(loader, { ...options, eval: true, execArgv: [] });
}
