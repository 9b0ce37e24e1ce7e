import { sheetOfSgsJson } from '../../../formats/index-values/sgs-json.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { fill, type Text } from '../../../rules/language.ts';
import type { IndexValue } from '../../../rules/price-index.ts';
import { causes, refuse } from '../locales/server.ts';

const patienceMilliseconds = 20_000;
const largestAnswer = 256 * 1024;

const failure = (cause: Text): Error => refuse('BANCO_CENTRAL_FAILED', { cause });

async function download(url: string): Promise<{ status: number; content: string }> {
  const response = await fetch(url, {
    // Its gateway blocks a client that gives no name.
    headers: { accept: 'application/json', 'user-agent': 'Cracha' },
    redirect: 'manual',
    signal: AbortSignal.timeout(patienceMilliseconds),
  });
  let bytes = Buffer.alloc(0);
  for await (const chunk of response.body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > largestAnswer) return { status: response.status, content: '' };
  }
  return { status: response.status, content: new TextDecoder().decode(bytes) };
}

/** The monthly changes of one SGS series between two days. */
export async function askBancoCentral(base: string, series: number, from: string, to: string): Promise<IndexValue[]> {
  const range = `dataInicial=${formatDay(from)}&dataFinal=${formatDay(to)}`;
  const answer = await download(`${base}/dados/serie/bcdata.sgs.${series}/dados?formato=json&${range}`).catch(
    () => null,
  );
  if (!answer) throw failure(causes.silent);
  // Its own 404 means a range with no data. Any other is a wrong address.
  if (answer.status === 404 && /^\s*\{\s*"erro"\s*:/.test(answer.content)) return [];
  if (answer.status !== 200) throw failure(fill(causes.status, { status: answer.status }));

  // The gateway sometimes answers 200 with an HTML page.
  const sheet = sheetOfSgsJson(answer.content);
  const reading = sheet && (await import('../../../formats/index-values/read.ts')).readIndexSheets([sheet]);
  if (!reading || reading.rejectedCount > 0) throw failure(causes.unreadable);
  return reading.records.filter(({ month }) => month <= to.slice(0, 7));
}
