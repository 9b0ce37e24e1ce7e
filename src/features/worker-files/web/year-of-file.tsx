import { Group, NativeSelect } from '@mantine/core';
import { IconFolder } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { StandingBadges, StateBadge } from '../../deliveries/web/state-badge.tsx';
import { documentPath } from '../../documents/paths.ts';
import { documentOrigins } from '../../documents/schemas.ts';
import { DocumentBadges } from '../../documents/web/document-badges.tsx';
import { workerFilesPath } from '../paths.ts';
import { Shelf } from './shelf.tsx';
import type { WorkerFile } from './worker-file.ts';

/** One year's documents, kind by kind. */
export function YearOfFile({ file }: { file: WorkerFile }): ReactElement {
  const { t } = useTranslation('worker-files');
  const [params, changeParams] = useSearchParams();
  const origins = documentOrigins
    .map((origin) => ({
      kind: origin,
      name: t(`file.origin.${origin}`),
      items: file.documents.filter((document) => document.origin === origin),
    }))
    .filter(({ items }) => items.length > 0);
  const kinds = [...origins, ...file.deliveries];
  const chosen = kinds.find(({ kind }) => kind === params.kind)?.kind ?? '';
  const isShown = ({ kind }: { kind: string }): boolean => !chosen || kind === chosen;
  const from = withSearch(workerFilesPath, params);

  return (
    <>
      {file.years.length > 0 && (
        <Group gap="sm" className="no-print">
          <NativeSelect
            label={t('file.year')}
            value={file.year ?? ''}
            onChange={(event) => changeParams({ year: event.currentTarget.value })}
            data={file.years.map(({ year, total }) => ({ value: year, label: `${year} (${total})` }))}
          />
          <NativeSelect
            label={t('file.kind')}
            value={chosen}
            onChange={(event) => changeParams({ kind: event.currentTarget.value })}
            data={[
              { value: '', label: t('file.allKinds') },
              ...kinds.map(({ kind, name, items }) => ({ value: kind, label: `${name} (${items.length})` })),
            ]}
          />
        </Group>
      )}
      {kinds.length === 0 && <EmptyState icon={IconFolder} title={t('file.empty')} description={t('file.emptyNext')} />}
      {origins.filter(isShown).map(({ kind, name, items }) => (
        <Shelf
          key={kind}
          label={name}
          items={items}
          rowLink={({ id }) => (file.can.openDocuments ? documentPath('rh', id) : undefined)}
          columns={[
            { header: t('field.document'), cell: ({ title }) => title },
            { header: t('field.type'), cell: ({ type }) => type.name },
            { header: t('field.company'), cell: ({ companyName }) => companyName, phone: 'hidden' },
            { header: t('field.issuedAt'), cell: ({ issuedAt }) => formatDay(dayOf(new Date(issuedAt))), nowrap: true },
            { header: t('field.state'), cell: (document) => <DocumentBadges document={document} />, phone: 'wide' },
          ]}
        />
      ))}
      {file.deliveries.filter(isShown).map(({ kind, name, items, can }) => (
        <Shelf
          key={kind}
          label={name}
          items={items}
          rowLink={({ id }) => (can.view ? withSearch('/rh/visualizar-pdf', { kind, id, from }) : undefined)}
          columns={[
            { header: t('field.document'), cell: ({ title }) => title },
            { header: t('field.company'), cell: ({ companyName }) => companyName, phone: 'hidden' },
            {
              header: t('field.state'),
              cell: (delivery) => (
                <Group gap={4}>
                  <StateBadge delivery={delivery} />
                  <StandingBadges delivery={delivery} />
                </Group>
              ),
            },
          ]}
        />
      ))}
    </>
  );
}
