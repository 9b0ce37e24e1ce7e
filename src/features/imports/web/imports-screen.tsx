import { Group, Text, ThemeIcon } from '@mantine/core';
import {
  IconBeach,
  IconBuildingBank,
  IconCalendarTime,
  IconClock,
  IconFileImport,
  IconFileUnknown,
  IconGift,
  IconHourglass,
  IconReceipt2,
  IconReceiptTax,
  IconUsers,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { recordKinds } from '../../../formats/records.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { importPermissions, importStates } from '../schemas.ts';
import { CountsText } from './counts-text.tsx';
import { type ImportSummary, importsPath, isBusy } from './import.ts';
import { ImportDropzone } from './import-dropzone.tsx';
import { ImportBadge, ImportProgress } from './import-state.tsx';
import { TemplateMenu } from './template-menu.tsx';
import { isDueSoon } from './use-import.ts';

const icons = {
  payslips: IconReceipt2,
  benefits: IconGift,
  'income-reports': IconReceiptTax,
  'vacation-balances': IconBeach,
  punches: IconClock,
  'bank-balances': IconHourglass,
  'bank-return': IconBuildingBank,
  mirrors: IconCalendarTime,
  workers: IconUsers,
  unknown: IconFileUnknown,
};

export default function ImportsScreen(): ReactElement {
  const { t } = useTranslation('imports');
  const mayCreate = usePermission(importPermissions.create.id);
  const list = useList('/api/v1/imports', {
    filters: ['state', 'kind'],
    pollWhile: (imports) => imports.some((source) => isBusy(source) || isDueSoon(source)),
  });

  return (
    <Page title={t('title')} description={t('list.description')} actions={<TemplateMenu />}>
      {mayCreate && <ImportDropzone label={t('list.drop')} />}
      <ListToolbar list={list}>
        <SelectFilter
          list={list}
          name="state"
          label={t('list.state')}
          width={220}
          options={importStates.map((state) => ({ value: state, label: t(`state.${state}`) }))}
        />
        <SelectFilter
          list={list}
          name="kind"
          label={t('list.kind')}
          options={([...recordKinds, 'unknown'] as const).map((kind) => ({ value: kind, label: t(`${kind}.name`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => `${importsPath}/${id}`}
        columns={[
          { header: t('list.file'), cell: (source) => <FileCell source={source} /> },
          { header: t('list.state'), cell: (source) => <ImportBadge source={source} />, phone: 'wide' },
          { header: t('list.sent'), cell: (source) => <SenderCell source={source} /> },
          { header: t('list.result'), cell: (source) => <ResultCell source={source} />, width: '30%' },
        ]}
        empty={{ icon: IconFileImport, title: t('list.empty'), description: t('list.emptyNext') }}
      />
    </Page>
  );
}

function FileCell({ source: { kind, format, file } }: { source: ImportSummary }): ReactElement {
  const { t } = useTranslation('imports');
  const Icon = icons[kind];
  return (
    <Group component="span" gap="sm" wrap="nowrap">
      <ThemeIcon component="span" variant="light" color={kind === 'unknown' ? 'gray' : undefined} size={34}>
        <Icon size={19} aria-hidden />
      </ThemeIcon>
      <span style={{ overflowWrap: 'anywhere' }}>
        {file?.name ?? t('typed')}{' '}
        <Text span display="block" fz={13} fw={400} c="dimmed">
          {format && `${t(`${format}.name`)} · `}
          {t(`${kind}.name`)}
        </Text>
      </span>
    </Group>
  );
}

function SenderCell({ source }: { source: ImportSummary }): ReactElement {
  return (
    <>
      <Instant value={source.createdAt} />
      <Text fz={13} c="dimmed" lineClamp={1}>
        {source.createdBy}
      </Text>
    </>
  );
}

function ResultCell({ source }: { source: ImportSummary }): ReactElement {
  const { t } = useTranslation('imports');
  if (isBusy(source)) return <ImportProgress source={source} />;
  return (
    <>
      <CountsText counts={source.counts} />
      {source.publishAt && (
        <Text fz={13} c="dimmed">
          {t('list.publishesAt')} <Instant value={source.publishAt} />
        </Text>
      )}
    </>
  );
}
