import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from './read-file.ts';

const folder = new URL('../../../shared/samples/month/', import.meta.url);
const suffix = '.expected.json';

if (existsSync(folder)) {
  const samples = readdirSync(folder).filter(
    (name) => /^(trabalhadores|folha|esocial|informes|afd|retorno)/.test(name) && name.endsWith(suffix),
  );

  test.each(samples.map((name) => name.slice(0, -suffix.length)))('%s reads as expected', async (name) => {
    const { exit, kind, records } = JSON.parse(readFileSync(new URL(name + suffix, folder), 'utf8'));

    const reading = await readFile(readFileSync(new URL(name, folder)));

    expect(reading).toMatchObject({ kind, records });
    expect(reading.problems.some((problem) => problem.severity === 'error')).toBe(exit === 1);
  });
} else {
  console.warn('The sample month is not compared: there is no ../shared/samples/month beside this checkout.');
  test.skip('the sample month reads as expected', () => {});
}
