import { Button, Group, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { fetchFile } from '../../../platform/web/api/files.ts';
import { upload } from '../../../platform/web/api/upload.ts';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import type { Attachment } from '../../attachments/schemas.ts';
import type { PageSize, Placement } from '../schemas.ts';
import type { Template } from './template.ts';

const PlacementEditor = lazy(() => import('./placement-editor.tsx'));

export interface PdfValue {
  attachmentId: string | null;
  pages: PageSize[];
  placements: Placement[];
}

interface PdfInputProps {
  editing: Template | undefined;
  value: PdfValue;
  onChange: (value: PdfValue) => void;
  error: ReactNode;
  /** The browser's copy of the last upload, which the server does not give back until a template has it. */
  uploaded: File | undefined;
  onUpload: (file: File) => void;
}

/** Another file keeps the fields. One that would be off its pages is brought to the corner of the nearest. */
function carriedTo(pages: PageSize[], placement: Placement): Placement {
  const page = Math.min(placement.page, pages.length);
  const { width = 0, height = 0 } = pages[page - 1] ?? {};
  const [right, bottom] = [
    Math.min(placement.right, Math.floor(width)),
    Math.min(placement.bottom, Math.floor(height)),
  ];
  const left = Math.max(0, placement.left + right - placement.right);
  return { ...placement, page, left, top: Math.max(0, placement.top + bottom - placement.bottom), right, bottom };
}

export function PdfInput({ editing, value, onChange, error, uploaded, onUpload }: PdfInputProps): ReactElement {
  const { t } = useTranslation('templates');
  const [replacing, setReplacing] = useState(false);
  const [progress, setProgress] = useState(0);
  const content = editing?.design.content;
  const isStored = content?.kind === 'pdf' && content.attachmentId === value.attachmentId;
  const path = `/api/v1/templates/${editing?.id}/file?version=${editing?.design.number}`;
  const stored = useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
    enabled: isStored,
  });
  const sending = useMutation({
    async mutationFn(chosen: File) {
      const { id: attachmentId } = await upload<Attachment>(
        { path: '/api/v1/me/attachments', files: [chosen] },
        setProgress,
      );
      const { pages } = await bodyOf(client.POST('/api/v1/templates/pdf-inspection', { body: { attachmentId } }));
      onUpload(chosen);
      onChange({ attachmentId, pages, placements: value.placements.map((placement) => carriedTo(pages, placement)) });
      setReplacing(false);
    },
  });
  const file = isStored ? stored.data : uploaded;

  if (sending.isPending) return <ProgressBar label={t('pdf.checking')} value={progress} />;
  if (isStored && stored.isPending) return <Loading rows={1} height={420} />;
  if (!file || replacing) {
    return (
      <>
        <FileDropzone
          label={t('pdf.drop')}
          extensions={['.pdf']}
          maxFiles={1}
          error={error}
          data-path="content.attachmentId"
          onChange={([chosen]) => chosen && sending.mutate(chosen)}
        />
        <ProblemNotice error={sending.error ?? stored.error} />
        {file && (
          <Button variant="default" onClick={() => setReplacing(false)}>
            {t('pdf.keep')}
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="sm" fw={540} truncate>
          {file.name}
        </Text>
        <Button variant="default" flex="none" onClick={() => setReplacing(true)}>
          {t('pdf.replace')}
        </Button>
      </Group>
      <Suspense fallback={<Loading rows={1} height={420} />}>
        <PlacementEditor
          key={value.attachmentId}
          file={file}
          pages={value.pages}
          value={value.placements}
          onChange={(placements) => onChange({ ...value, placements })}
        />
      </Suspense>
    </>
  );
}
