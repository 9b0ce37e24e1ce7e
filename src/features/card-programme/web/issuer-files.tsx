import { Button, Text, Title } from '@mantine/core';
import { IconFiles } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';

const path = '/api/v1/card-programme/files';

export function IssuerFiles(): ReactElement {
  const { t } = useTranslation('card-programme');
  const list = useList(path, { prefix: 'files-' });
  const download = useDownload();
  const nameOf = ({ kind, number }: ItemOf<typeof path>): string => t(`issuer.fileNames.${kind}`, { number });
  return (
    <>
      <div>
        <Title order={2}>{t('issuer.files')}</Title>
        <Text size="sm" c="dimmed" mt={2}>
          {t('issuer.filesHint')}
        </Text>
      </div>
      <DataTable
        label={t('issuer.files')}
        list={list}
        columns={[
          { header: t('issuer.file'), cell: nameOf, nowrap: true },
          { header: t('company'), cell: (file) => file.companyName ?? t('issuer.everyCompany'), phone: 'wide' },
          { header: t('issuer.records'), cell: (file) => file.recordCount, align: 'right' },
          { header: t('issuer.madeAt'), cell: (file) => <Instant value={file.createdAt} />, nowrap: true },
          {
            header: t('issuer.downloadedAt'),
            nowrap: true,
            cell: ({ downloadedAt }) =>
              downloadedAt ? (
                <Instant value={downloadedAt} />
              ) : (
                <StatusBadge tone="warning">{t('issuer.notDownloaded')}</StatusBadge>
              ),
          },
        ]}
        rowActions={(file) =>
          file.can.download && (
            <Button
              variant="default"
              size="xs"
              aria-label={t('issuer.downloadNamed', { name: nameOf(file) })}
              onClick={() => download.mutate({ path: `${path}/${file.id}/downloads`, body: {} })}
            >
              {t('issuer.download')}
            </Button>
          )
        }
        empty={{ icon: IconFiles, title: t('issuer.noFiles'), description: t('issuer.noFilesNext') }}
      />
    </>
  );
}
