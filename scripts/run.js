import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '..');

/** Runs a tool from `node_modules` by its path, which works without a shell and on Windows. Says whether it passed. */
export function runTool(path, args = [], env = {}) {
  const options = { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } };
  return spawnSync(process.execPath, [resolve(root, 'node_modules', path), ...args], options).status === 0;
}
