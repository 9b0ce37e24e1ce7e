// Installs and builds whatever is missing or stale. It runs before anything is installed, so it needs only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command, args, options = {}) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

// A published package comes built, and without its source.
if (existsSync(join(root, 'src'))) {
  // As npm's own `prepare` step, the install is under way and has not yet written its record.
  const preparing = process.env.npm_lifecycle_event === 'prepare';
  const stale = !preparing && changedAt('node_modules/.package-lock.json') + 2000 < changedAt('package-lock.json');
  if (stale || !existsSync(join(root, 'node_modules/vite'))) {
    console.error('Installing dependencies…');
    // During a global install from git these two would send the dependencies elsewhere.
    const { npm_config_global, npm_config_prefix, ...env } = process.env;
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'], {
      env,
      shell: process.platform === 'win32',
    });
  }

  const sources = readdirSync(join(root, 'src'), { recursive: true }).map((path) => join('src', path));
  if ([...sources, 'package-lock.json', 'vite.config.ts'].some((path) => changedAt(path) > changedAt('dist/.built'))) {
    console.error('Building…');
    run(process.execPath, ['scripts/build.js']);
  }
}
