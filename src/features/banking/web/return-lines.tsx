import { Stack, Text } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type BankState, bankStateNames } from '../../../formats/cnab/states.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { Person } from '../../../platform/web/display/person.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { recordStates } from '../../imports/schemas.ts';
import { toneOfRecord } from '../../imports/web/record-state.tsx';
import type { BankReturnSummary } from './banking.ts';

const toneOfAnswer: Record<BankState, Tone> = {
  scheduled: 'info',
  registered: 'info',
  paid: 'success',
  denied: 'danger',
  returned: 'danger',
  reversed: 'warning',
  unknown: 'neutral',
};

/** What the bank said of each payment or boleto, beside what that does here. */
export function ReturnLines({ source }: { source: Pick<BankReturnSummary, 'id' | 'counts'> }): ReactElement {
  const { t } = useTranslation('banking');
  const language = useLanguage();
  const list = useList('/api/v1/bank-returns/{id}/lines', {
    path: { id: source.id },
    filters: ['state'],
    pageSize: 25,
  });
  const options = recordStates
    .filter((state) => source.counts[state] > 0 || state === list.criteria.state)
    .map((value) => ({
      value,
      label: `${t(`lineState.${value}`)} (${source.counts[value].toLocaleString(language)})`,
    }));

  return (
    <Stack gap="md">
      <ListToolbar list={list} search={t('lines.search')}>
        <SelectFilter list={list} name="state" label={t('lines.effect')} width={200} options={options} />
      </ListToolbar>
      <DataTable
        label={t('returns.lines')}
        list={list}
        columns={[
          {
            header: t('lines.who'),
            cell: ({ name, reference, where }) => (
              <Person name={name ?? reference} detail={`${reference} · ${where}`} />
            ),
          },
          { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
          {
            header: t('lines.said'),
            cell: ({ bankState, codes }) => (
              <Stack gap={4} align="flex-start">
                <StatusBadge tone={toneOfAnswer[bankState]}>{bankStateNames[bankState][language]}</StatusBadge>
                <Text size="sm">
                  {codes.map(({ code, explanation }) => `${explanation.replace(/\.$/, '')} (${code}).`).join(' ')}
                </Text>
              </Stack>
            ),
            phone: 'wide',
            width: '32%',
          },
          {
            header: t('lines.effect'),
            cell: ({ state, reason }) => (
              <Stack gap={4} align="flex-start">
                <StatusBadge tone={toneOfRecord[state]}>{t(`lineState.${state}`)}</StatusBadge>
                {state !== 'dismissed' && <Text size="sm">{reason?.message}</Text>}
              </Stack>
            ),
            phone: 'wide',
            width: '28%',
          },
        ]}
        empty={{ icon: IconFileImport, title: t('lines.empty') }}
      />
    </Stack>
  );
}
