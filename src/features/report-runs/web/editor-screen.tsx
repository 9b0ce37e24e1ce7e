import { Button, Select } from '@mantine/core';
import { IconReportOff } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatMoney } from '../../../rules/money.ts';
import { type Dataset, draftOf, type Saved, type Standard } from './draft.ts';
import { Editor } from './editor.tsx';

/** `?standard=` or `?saved=` opens that report. Otherwise it makes a custom one: of `?dataset=`, or `?like=` a standard one. */
export default function EditorScreen(): ReactElement {
  const { t } = useTranslation('report-runs');
  const home = `/${useArea()}/relatorios`;
  const [params, changeParams] = useSearchParams();
  const mayCustomize = usePermission('reports.customize');
  const isNew = !params.standard && !params.saved;
  const datasets = api.useQuery('get', '/api/v1/report-datasets');
  const standards = api.useQuery('get', '/api/v1/standard-reports');
  const savedReports = api.useQuery('get', '/api/v1/saved-reports', {}, { enabled: Boolean(params.saved) });
  const pricing = api.useQuery('get', '/api/v1/custom-report-price', {}, { enabled: isNew && mayCustomize });
  const needed = [
    datasets,
    standards,
    ...(params.saved ? [savedReports] : []),
    ...(isNew && mayCustomize ? [pricing] : []),
  ];
  const awaited = needed.find(({ data }) => data === undefined);

  const saved = savedReports.data?.items.find(({ id, can }) => id === params.saved && can.edit);
  const standardWith = (id: string | null | undefined): Standard | undefined =>
    standards.data?.items.find((one) => one.id === id);
  const standard = standardWith(saved ? saved.standardId : params.standard);
  const like = isNew ? standardWith(params.like) : undefined;
  const datasetId = isNew ? (like?.datasetId ?? params.dataset) : (saved ?? standard)?.datasetId;
  const dataset = datasets.data?.items.find(({ id }) => id === datasetId);
  const price = isNew ? (pricing.data?.price ?? null) : null;
  const customize = standard && !saved && mayCustomize && (
    <Button component={Link} to={withSearch(`${home}/montar`, { like: standard.id })} variant="default">
      {t('editor.customize')}
    </Button>
  );

  function content(): ReactElement {
    if (awaited) return <Loaded<unknown> query={awaited}>{() => null}</Loaded>;
    if (isNew ? !mayCustomize : !dataset)
      return <EmptyState icon={IconReportOff} title={t('editor.unavailable')} tone="neutral" />;
    return (
      <>
        {price !== null && <Notice tone="info">{t('editor.price', { amount: formatMoney(price) })}</Notice>}
        {isNew && (
          <Section>
            <Select
              label={t('editor.dataset')}
              placeholder={t('editor.datasetHint')}
              description={dataset?.description}
              inputWrapperOrder={['label', 'input', 'description']}
              searchable
              allowDeselect={false}
              data={(datasets.data?.items ?? [])
                .map(({ id, title }) => ({ value: id, label: title }))
                .sort((one, other) => one.label.localeCompare(other.label))}
              value={dataset?.id ?? null}
              onChange={(id) => changeParams({ dataset: id, like: null })}
            />
          </Section>
        )}
        {dataset && (
          <Opened
            key={[dataset.id, standard?.id, saved?.id, like?.id].join()}
            {...{ dataset, standard, saved, like, price }}
          />
        )}
      </>
    );
  }

  return (
    <Page
      title={saved?.name ?? standard?.title ?? t(isNew ? 'create' : 'title')}
      description={standard?.description ?? (saved && dataset?.description)}
      actions={customize}
      back={{ to: saved ? `${home}?tab=saved` : home, label: t('title') }}
    >
      {content()}
    </Page>
  );
}

interface OpenedProps {
  dataset: Dataset;
  standard: Standard | undefined;
  saved: Saved | undefined;
  like: Standard | undefined;
  price: number | null;
}

function Opened({ like, ...editor }: OpenedProps): ReactElement {
  const { t } = useTranslation('report-runs');
  const { dataset, standard, saved } = editor;
  const [start] = useState(() => draftOf(dataset, saved ?? like ?? { period: standard?.period ?? null }));
  const used = [...(saved?.layout?.columns ?? []), ...(saved?.filters.map(({ column }) => column) ?? [])];
  const narrowed = used.some((id) => !dataset.columns.some((column) => column.id === id));
  return (
    <>
      {narrowed && <Notice tone="warning">{t('editor.dropped')}</Notice>}
      <Editor {...editor} {...{ start, narrowed }} />
    </>
  );
}
