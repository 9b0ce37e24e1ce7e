import { Button, Group, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { sheetMegabytes } from '../schemas.ts';

interface SheetUploadProps<Reading> {
  kind: 'load' | 'link';
  companyId: string;
  /** Null when a new file is on its way, or was refused. */
  onRead: (reading: Reading | null) => void;
}

export function SheetUpload<Reading>({ kind, companyId, onRead }: SheetUploadProps<Reading>): ReactElement {
  const { t } = useTranslation('cards');
  const upload = useUpload<Reading>();
  const download = useDownload();
  function send(files: File[]): void {
    if (files.length === 0) return;
    onRead(null);
    upload
      .mutateAsync({ path: `/api/v1/card-${kind}-readings`, files, fields: { companyId } })
      .then(onRead, claimProblem);
  }
  return (
    <Stack gap="sm">
      <FileDropzone
        label={t('sheet.drop')}
        extensions={['.xlsx', '.xls', '.csv']}
        maxFiles={1}
        maxMegabytes={sheetMegabytes}
        disabled={upload.isPending}
        onChange={send}
      />
      <ProblemNotice error={upload.error} />
      <Group>
        <Button
          variant="default"
          loading={download.isPending}
          onClick={() => download.mutate({ path: `/api/v1/card-${kind}-template`, query: { companyId } })}
        >
          {t('sheet.template')}
        </Button>
      </Group>
    </Stack>
  );
}
