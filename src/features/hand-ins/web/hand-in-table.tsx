import { Checkbox, Text } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Person } from '../../../platform/web/display/person.tsx';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../platform/web/list/use-selection.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { CompanyFilter } from '../../companies/web/company-filter.tsx';
import { handInLinks } from '../links.ts';
import { handInStates } from '../schemas.ts';
import { HandInActions } from './hand-in-actions.tsx';
import { HandInBadge } from './state-badge.tsx';

const filters = ['state', 'overdue', 'typeId', 'companyId', 'workerId', 'sourceId'] as const;

export function HandInTable({ emptyAction }: { emptyAction: ReactNode }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const area = useArea();
  const list = useList('/api/v1/hand-ins', { filters, pageSize: 25 });
  const selection = useSelection(list.items, ({ can }) => can.decide || can.cancel);

  return (
    <>
      <ListToolbar list={list} search={t('search')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('stateLabel')}
          options={handInStates.map((value) => ({ value, label: t(`state.${value}`) }))}
        />
        <CompanyFilter list={list} />
        <Checkbox
          label={t('overdue')}
          p={8}
          checked={list.criteria.overdue === 'true'}
          onChange={(event) => list.setFilter('overdue', event.currentTarget.checked ? 'true' : null)}
        />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => handInLinks.staff(area, id)}
        rowLabel={({ workerName, type }) => `${workerName} · ${type.name}`}
        selection={selection}
        columns={[
          {
            header: t('worker'),
            cell: ({ workerName, companyName }) => <Person name={workerName} detail={companyName} />,
          },
          {
            header: t('document'),
            phone: 'wide',
            cell: ({ type, note, askedBy }) => (
              <>
                {type.name}
                <Text component="span" fz={13} c="dimmed" lineClamp={1}>
                  {askedBy ? note : t('unasked')}
                </Text>
              </>
            ),
          },
          { header: t('dueOn'), cell: ({ dueOn }) => (dueOn ? formatDay(dueOn) : '—'), nowrap: true },
          { header: t('changedAt'), cell: ({ changedAt }) => <Instant value={changedAt} /> },
          { header: t('stateLabel'), cell: (handIn) => <HandInBadge handIn={handIn} />, phone: 'wide' },
        ]}
        empty={{ icon: IconFileImport, title: t('empty.title'), description: t('empty.next'), action: emptyAction }}
      />
      <BatchBar selection={selection}>
        <HandInActions items={selection.items} onDecided={selection.clear} />
      </BatchBar>
    </>
  );
}
