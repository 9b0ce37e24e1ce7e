import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import type { EmptyStateProps } from '../../../platform/web/feedback/empty-state.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { boletoStates } from '../schemas.ts';
import { BoletoBadges } from './boleto-badges.tsx';

interface BoletoListProps {
  list: List<ItemOf<'/api/v1/boletos'>, 'state'>;
  empty: EmptyStateProps;
  onOpen: (id: string) => void;
}

const filters = ['open', 'flagged', ...boletoStates] as const;

export function BoletoList({ list, empty, onOpen }: BoletoListProps): ReactElement {
  const { t } = useTranslation('boletos');
  const options = filters.map((value) => ({ value, label: t(`states.${value}`) }));
  return (
    <>
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={options} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        onRowClick={({ id }) => onOpen(id)}
        columns={[
          { header: t('payer'), cell: (boleto) => boleto.payerName },
          {
            header: t('reference'),
            phone: 'wide',
            cell: (boleto) => (
              <>
                {boleto.description}
                <Text size="xs" c="dimmed">
                  {t(`methods.${boleto.method}`)} · {boleto.reference}
                </Text>
              </>
            ),
          },
          { header: t('dueDate'), cell: (boleto) => formatDay(boleto.dueDate), nowrap: true },
          { header: t('amount'), cell: (boleto) => <Money value={boleto.amount} />, align: 'right' },
          { header: t('state'), cell: (boleto) => <BoletoBadges {...boleto} />, phone: 'wide' },
        ]}
        empty={empty}
      />
    </>
  );
}
