import { describeProblem, type Problem } from '../../../formats/problem.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import { inEach, type Language, say } from '../../../rules/language.ts';
import { priceIndexFacts } from '../../../rules/price-index.ts';
import { refuse, words } from '../locales/server.ts';
import {
  indexFileMegabytes,
  indexImportFields,
  indexParams,
  priceIndexPermissions,
  savedValuesShape,
} from '../schemas.ts';
import type { ReaderTasks } from './reader-thread.ts';
import { saveIndexValues } from './save-values.ts';

const thread = new TaskThread<ReaderTasks>(import.meta.url, 'reader-thread');
const problemsShown = 5;

function sentencesOf(problems: Problem[], language: Language): string[] {
  const sentences = problems.slice(0, problemsShown).map((problem) => {
    const { where, message } = describeProblem(problem, language);
    return problem.row ? `${message} (${where})` : message;
  });
  const count = problems.length - problemsShown;
  return count > 0 ? [...sentences, say(words.more, language, { count })] : sentences;
}

export const importValuesRoute = slowRoute({
  method: 'POST',
  path: '/price-indexes/:index/imports',
  summary: "Take an index's values from Banco Central's CSV or JSON, or a spreadsheet: all of them or none",
  access: priceIndexPermissions.manage,
  params: indexParams,
  upload: indexImportFields,
  response: savedValuesShape,
  async handle(call, { params: { index } }) {
    const { blobs } = call.services;
    const expected = { fields: indexImportFields, maxBytes: indexFileMegabytes * 1024 ** 2 };
    const { bytes, replace } = await withUpload(call, expected, async ({ key }, fields) => {
      const content = await blobs.read(key);
      await blobs.remove(key);
      return { bytes: content, replace: fields.replace === 'true' };
    });

    const { records, problems, named } = await thread.call('read', bytes);
    const faults = records.length === 0 ? problems : problems.filter(({ severity }) => severity === 'error');
    if (faults.length > 0)
      throw refuse('INDEX_FILE_INVALID', { faults: inEach((language) => sentencesOf(faults, language).join(' ')) });
    const other = named.find((id) => id !== index);
    if (other)
      throw refuse('INDEX_FILE_OF_ANOTHER', { named: priceIndexFacts[other].name, index: priceIndexFacts[index].name });

    const saved = await call.transaction((context) =>
      saveIndexValues(context, index, records, { source: 'imported', replace }),
    );
    return { ...saved, warnings: sentencesOf(problems, call.language) };
  },
});
