import { parseArgs } from 'node:util';
import { SetupError } from '../../platform/server/config.ts';
import { chooseLanguage } from '../../rules/language.ts';

const usage = `Usage:
  cracha start [--demo]    The portal, the API and the background jobs
  cracha worker            The background jobs alone
  cracha recover CPF [--customer ID]
                           Print a link that lets a locked-out main administrator back in
  cracha inspect FILE [--json] [--lang pt-BR|en-US|es]
                           Read a file as an import would, with no database
  cracha verify FILE [--key KEY-or-FILE] [--json] [--lang pt-BR|en-US|es]
                           Check a sealed PDF or an evidence bundle, offline`;

const options = {
  demo: { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
  lang: { type: 'string' },
  key: { type: 'string' },
  customer: { type: 'string' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

// Each command loads only its own code, so that `inspect` starts without the server's.
async function run(): Promise<number | undefined> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  const [command, argument, ...extra] = positionals;
  if (values.help) {
    console.log(usage);
    return 0;
  }
  if (command === 'inspect' && argument && extra.length === 0) {
    const { inspect } = await import('./inspect.ts');
    return inspect(argument, { json: values.json, language: chooseLanguage(values.lang) });
  }
  if (command === 'verify' && argument && extra.length === 0) {
    const { verify } = await import('./verify.ts');
    return verify(argument, { key: values.key, json: values.json, language: chooseLanguage(values.lang) });
  }
  if (command === 'recover' && argument && extra.length === 0) {
    await (await import('./recover.ts')).recover(argument, values);
    return 0;
  }
  if ((command === 'start' || command === 'worker') && !argument) {
    await (await import('./start.ts')).start(command, values.demo);
    return undefined;
  }
  console.error(usage);
  return 2;
}

process.exitCode = await run().catch((error: NodeJS.ErrnoException) => {
  if (error instanceof SetupError) {
    console.error(error.message);
    return 1;
  }
  if (!error.code?.startsWith('ERR_PARSE_ARGS')) throw error;
  console.error(`${error.message}\n\n${usage}`);
  return 2;
});
