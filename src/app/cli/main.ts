import { parseArgs } from 'node:util';
import { chooseLanguage } from '../../rules/language.ts';
import { inspect } from './inspect.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean', default: false }, lang: { type: 'string' } },
});
const [command, file] = positionals;

if (command === 'inspect' && file) {
  process.exitCode = await inspect(file, { json: values.json, language: chooseLanguage(values.lang) });
} else {
  console.error('cracha inspect FILE [--json] [--lang pt-BR|en-US|es]');
  process.exitCode = 2;
}
