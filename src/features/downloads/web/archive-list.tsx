import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { IconDownload, IconFileZip, IconTrash } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { fetchFile, saveFile, tellOfFailedDownload } from '../../../platform/web/api/files.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import { claimProblem } from '../../../platform/web/feedback/report-problem.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import type { Language } from '../../../rules/language.ts';
import { isProblem } from '../../identity/web/is-problem.ts';
import { useRecentPassword } from '../../identity/web/use-recent-password.tsx';
import { type ArchiveSummary, archiveHours } from '../schemas.ts';
import { Until } from './until.tsx';

type ArchivePath =
  | '/api/v1/batch-downloads'
  | '/api/v1/folder-downloads'
  | '/api/v1/customer-exports'
  | '/api/v1/aej-exports'
  | '/api/v1/evidence-bundles'
  | '/api/v1/me/evidence-bundles'
  | '/api/v1/taker-packs';

const isUnfinished = ({ state }: ArchiveSummary): boolean => state === 'waiting' || state === 'building';
const tones = { waiting: 'info', ready: 'success', failed: 'danger', expired: 'neutral' } as const;

export function formatSize(bytes: number, language: Language): string {
  const [unit, scale] = bytes >= 1e9 ? ['gigabyte', 1e9] : bytes >= 1e6 ? ['megabyte', 1e6] : ['kilobyte', 1e3];
  return new Intl.NumberFormat(language, { style: 'unit', unit, maximumFractionDigits: 1 }).format(bytes / scale);
}

interface ArchiveListProps {
  path: ArchivePath;
  empty: string;
  /** Says what a ready file leaves out, where that is not items that failed. */
  describeMissing?: ((count: number) => string) | undefined;
}

/** The files that the person has asked for, followed while they are built. */
export function ArchiveList({ path, empty, describeMissing }: ArchiveListProps): ReactElement {
  const { t } = useTranslation('downloads');
  const list = useList(path, { pollWhile: (items) => items.some(isUnfinished) });
  return (
    <DataTable
      label={t('archives.label')}
      list={list}
      rowActions={(archive) => <Actions path={path} archive={archive} />}
      columns={[
        { header: t('archives.file'), cell: (archive) => <Contents archive={archive} /> },
        { header: t('archives.requested'), cell: ({ createdAt }) => <Instant value={createdAt} />, phone: 'hidden' },
        {
          header: t('archives.state'),
          cell: (archive) => <State archive={archive} describeMissing={describeMissing} />,
          width: 280,
          phone: 'wide',
        },
      ]}
      empty={{ icon: IconFileZip, title: empty, description: t('archives.kept', { hours: archiveHours }) }}
    />
  );
}

function Contents({ archive: { title, format, total, size } }: { archive: ArchiveSummary }): ReactElement {
  const { t } = useTranslation('downloads');
  const language = useLanguage();
  const facts = [
    format.toUpperCase(),
    total > 0 && t('archives.items', { count: total }),
    size && formatSize(size, language),
  ];
  return (
    <div>
      <Text size="sm" fw={560}>
        {title}
      </Text>
      <Text fz={13} c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

function State({
  archive,
  describeMissing,
}: { archive: ArchiveSummary } & Pick<ArchiveListProps, 'describeMissing'>): ReactElement {
  const { t } = useTranslation('downloads');
  const { state, failure, done, total, missing, expiresAt } = archive;
  const label = t(`archives.states.${state}`);
  if (state === 'building') {
    const detail = total > 0 ? t('archives.progress', { done, total }) : '';
    return <ProgressBar label={label} value={total > 0 ? done / total : null} detail={detail} />;
  }
  return (
    <Stack gap={2}>
      <Group gap="xs">
        <StatusBadge tone={tones[state]}>{label}</StatusBadge>
        {state === 'ready' && expiresAt && <Until instant={expiresAt} />}
      </Group>
      {failure && <Text fz={13}>{t(`archives.failures.${failure}`)}</Text>}
      {state === 'ready' && missing > 0 && (
        <Text fz={13} c="red">
          {describeMissing?.(missing) ?? t('archives.missing', { count: missing })}
        </Text>
      )}
    </Stack>
  );
}

function Actions({ path, archive }: { path: ArchivePath; archive: ArchiveSummary }): ReactElement {
  const { t } = useTranslation(['downloads', 'common']);
  const { id, title, state } = archive;
  const { withPassword, passwordPrompt } = useRecentPassword();
  const download = useMutation({
    mutationFn: async () => saveFile(await withPassword(() => fetchFile({ path: `${path}/${id}/file` }))),
    // Declining to type the password is no failure.
    onError: (error) => (isProblem(error, 'PASSWORD_REQUIRED') ? claimProblem(error) : tellOfFailedDownload(error)),
  });
  const remove = () =>
    confirm({
      title: t('archives.removeTitle'),
      message: t('archives.removeMessage', { title }),
      confirmLabel: t('archives.remove'),
      danger: true,
      action: () => client.DELETE(`${path}/{id}`, { params: { path: { id } } }),
    });
  return (
    <Group gap={4} wrap="nowrap" justify="end">
      {state === 'ready' && (
        <Button
          variant="subtle"
          px="xs"
          leftSection={<IconDownload size={18} aria-hidden />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          {t('common:action.download')}
        </Button>
      )}
      <ActionIcon aria-label={`${t('archives.remove')}: ${title}`} onClick={remove}>
        <IconTrash size={18} aria-hidden />
      </ActionIcon>
      {passwordPrompt}
    </Group>
  );
}
