import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type ApiProblem, toProblem } from '../../../platform/web/api/problem.ts';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { largestReturnMegabytes } from '../schemas.ts';
import { integrationPath, returnPath } from './banking.ts';

/** A remittance is let through, so that the server can say what it is. */
const extensions = ['.ret', '.txt', '.crt', '.dat', '.cnab', '.rem'];

/**
 * Sends files as soon as they are dropped. One alone is opened for review, which leads back to the screen at `batchPath`;
 * several wait in the list of returns. One that is refused is named, and does not hold back the others.
 */
export function ReturnDropzone({ batchPath }: { batchPath?: string }): ReactElement {
  const { t } = useTranslation('banking');
  const [go, area] = [useGo(), useArea()];
  const upload = useUpload<{ id: string }>();

  const [refused, setRefused] = useState<{ name: string; problem: ApiProblem }[]>([]);

  async function send(files: File[]): Promise<void> {
    const ids: string[] = [];
    setRefused([]);
    for (const file of files) {
      try {
        ids.push((await upload.mutateAsync({ path: '/api/v1/bank-returns', files: [file] })).id);
      } catch (error) {
        claimProblem(error);
        setRefused((earlier) => [...earlier, { name: file.name, problem: toProblem(error) }]);
      }
    }
    const [id] = ids;
    if (!id || ids.length < files.length) return;
    if (ids.length === 1) go(withSearch(returnPath(area, id), { batch: batchPath }));
    else if (batchPath) go(integrationPath(area));
  }

  if (upload.isPending)
    return (
      <ProgressBar label={t('returns.sending', { name: upload.variables.files[0]?.name })} value={upload.progress} />
    );
  return (
    <>
      <FileDropzone
        label={t('returns.drop')}
        extensions={extensions}
        maxFiles={20}
        maxMegabytes={largestReturnMegabytes}
        onChange={send}
      />
      {refused.map(({ name, problem }) => (
        <Notice key={name} tone="danger" title={`${name}: ${problem.title}`}>
          {problem.detail}
        </Notice>
      ))}
    </>
  );
}
