// Generates the next migration from the `tables.ts` files, and adds the two things that Drizzle cannot say.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const listMigrations = () => readdirSync('migrations').filter((name) => name.endsWith('.sql'));
const before = listMigrations();
execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', ...process.argv.slice(2)], {
  stdio: 'inherit',
});

for (const name of listMigrations().filter((candidate) => !before.includes(candidate))) {
  const statements = readFileSync(`migrations/${name}`, 'utf8')
    .replaceAll(/\s*--> statement-breakpoint/g, '')
    // The program owns its tables, and an owner obeys only forced policies.
    .replaceAll('ENABLE ROW LEVEL SECURITY', '$&, FORCE ROW LEVEL SECURITY')
    // Merging two customers moves rows that refer to each other.
    .replaceAll(/(FOREIGN KEY .*);/g, '$1 DEFERRABLE;');
  writeFileSync(`migrations/${name}`, `${statements.trimEnd()}\n`);
}
