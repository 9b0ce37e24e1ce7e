#!/usr/bin/env node
await import('../dist/app/cli/main.js');
