import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { largestReturnMegabytes } from '../schemas.ts';
import { integrationPath, returnPath } from './banking.ts';

/** A remittance is let through, so that the server can say what it is. */
const extensions = ['.ret', '.txt', '.crt', '.dat', '.cnab', '.rem'];

/**
 * Sends files as soon as they are dropped. One alone is opened for review, which leads back to the screen at `batchPath`;
 * several wait in the list of returns.
 */
export function ReturnDropzone({ batchPath }: { batchPath?: string }): ReactElement {
  const { t } = useTranslation('banking');
  const [go, area] = [useGo(), useArea()];
  const upload = useUpload<{ id: string }>();

  function send([file, ...later]: File[], isAlone = later.length === 0): void {
    if (!file) return;
    function onSuccess({ id }: { id: string }): void {
      if (isAlone) go(withSearch(returnPath(area, id), { batch: batchPath }));
      else if (later.length > 0) send(later, false);
      else if (batchPath) go(integrationPath(area));
    }
    upload.mutate({ path: '/api/v1/bank-returns', files: [file], fields: {} }, { onSuccess });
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
        onChange={(files) => send(files)}
      />
      <ProblemNotice error={upload.error} />
    </>
  );
}
