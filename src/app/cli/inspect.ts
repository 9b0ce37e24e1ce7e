import { readFile as readBytes, stat } from 'node:fs/promises';
import { fileProblem, UnreadableFile } from '../../formats/file-problems.ts';
import { describeProblem } from '../../formats/problem.ts';
import { readFile, refuseOversized } from '../../formats/read-file.ts';
import { unreadable } from '../../formats/reading.ts';
import { pageReaders } from '../../platform/server/pdf/page-readers.ts';
import type { Language } from '../../rules/language.ts';
import { type Inspected, readingAsText } from './inspect-text.ts';

/** Reads a file with no database, prints what it holds, and gives the exit code. */
export async function inspect(file: string, options: { json: boolean; language: Language }): Promise<number> {
  const reading = await readPath(file);
  await print(options.json ? readingAsJson(reading, options.language) : readingAsText(reading, options.language));
  return reading.problems.some((problem) => problem.severity === 'error') ? 1 : 0;
}

async function readPath(file: string): Promise<Inspected> {
  let bytes: Uint8Array;
  try {
    refuseOversized((await stat(file)).size);
    bytes = await readBytes(file);
  } catch (error) {
    return unreadable(error instanceof UnreadableFile ? error.problem : fileProblem('FILE_NOT_FOUND', {}, { file }));
  }
  const reading = await readFile(bytes, { pageReaders });
  if (reading.problems[0]?.code !== 'INDEX_FILE') return reading;
  return (await import('../../formats/index-values/read.ts')).readIndexFile(bytes);
}

/** A record a line, since a large file's JSON would not fit in one string. */
function* readingAsJson(reading: Inspected, language: Language): Generator<string> {
  const { kind, records, problems, columns } = reading;
  yield `{"kind":${JSON.stringify(kind)}`;
  const lists = {
    records,
    problems: problems.map((problem) => describeProblem(problem, language)),
    columns,
    ...('esocial' in reading && reading.esocial),
  };
  for (const [name, list] of Object.entries(lists)) {
    yield `,\n"${name}":[`;
    for (const [at, entry] of list.entries()) yield `${at > 0 ? ',' : ''}\n${JSON.stringify(entry)}`;
    yield ']';
  }
  yield '}\n';
}

/** Resolves once everything has left the process, or the reader of the pipe has gone, as `head` does. */
async function print(pieces: Iterable<string>): Promise<void> {
  const ignore = (): void => {};
  const write = (chunk: string): Promise<boolean> =>
    new Promise((resolve) => process.stdout.write(chunk, (error) => resolve(!error)));
  process.stdout.once('error', ignore);
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < 64 * 1024) continue;
    if (!(await write(chunk))) return;
    chunk = '';
  }
  if (await write(chunk)) process.stdout.off('error', ignore);
}
