import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runTool } from './run.js';

rmSync(join(root, 'dist'), { recursive: true, force: true });
const built =
  runTool('typescript-native/bin/tsc', ['-p', 'tsconfig.build.json']) &&
  runTool('tsx/dist/cli.mjs', ['scripts/api-types.ts']) &&
  runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn'], { NODE_ENV: 'production', CRACHA_WEB_DIR: 'dist/web' });
if (!built) process.exit(1);
writeFileSync(join(root, 'dist/.built'), '');
