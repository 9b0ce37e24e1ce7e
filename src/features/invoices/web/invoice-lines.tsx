import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { LineView } from '../schemas.ts';

const daysOf = ({ from, to }: LineView): string => [...new Set([from, to])].map(formatDay).join(' – ');

export function InvoiceLines(props: { lines: LineView[]; total: number; totalLabel: string }): ReactElement {
  const { t } = useTranslation('invoices');
  return (
    <>
      <Rows
        label={t('lines.title')}
        items={props.lines}
        columns={[
          { header: t('lines.item'), cell: ({ description }) => description },
          { header: t('lines.days'), cell: daysOf, phone: 'wide' },
          { header: t('lines.basis'), cell: ({ basis }) => basis, phone: 'wide' },
          { header: t('amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
        ]}
      />
      <Group justify="space-between">
        <Text fw={600}>{props.totalLabel}</Text>
        <Money value={props.total} size="xl" fw={620} />
      </Group>
    </>
  );
}
