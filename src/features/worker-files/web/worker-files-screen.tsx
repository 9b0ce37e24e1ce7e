import { IconUsers } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Person } from '../../../platform/web/display/person.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { formatCpf } from '../../../rules/identity.ts';
import { CompanyFilter } from '../../companies/web/company-filter.tsx';
import { Jobs } from '../../workers/web/jobs.tsx';
import { workerFilesPath } from '../paths.ts';
import { WorkerFilePage } from './worker-file-page.tsx';

export default function WorkerFilesScreen(): ReactElement {
  const [{ workerId }] = useSearchParams();
  return workerId ? <WorkerFilePage key={workerId} id={workerId} /> : <WorkerChoice />;
}

function WorkerChoice(): ReactElement {
  const { t } = useTranslation('worker-files');
  const list = useList('/api/v1/workers', { filters: ['companyId'], pageSize: 25 });
  return (
    <Page title={t('file.title')} description={t('file.description')}>
      <ListToolbar list={list} search={t('file.search')}>
        <CompanyFilter list={list} />
      </ListToolbar>
      <DataTable
        label={t('file.title')}
        list={list}
        rowLink={({ id }) => withSearch(workerFilesPath, { workerId: id })}
        columns={[
          { header: t('field.worker'), cell: ({ name, cpf }) => <Person name={name} detail={formatCpf(cpf)} /> },
          { header: t('field.contracts'), cell: ({ contracts }) => <Jobs contracts={contracts} />, phone: 'wide' },
        ]}
        empty={{ icon: IconUsers, title: t('file.nobody') }}
      />
    </Page>
  );
}
