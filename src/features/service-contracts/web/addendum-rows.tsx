import { Menu, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { RowsProps } from '../../../platform/web/list/columns.ts';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { PricingText } from '../../plans/web/pricing-text.tsx';
import type { ShownAddendum } from '../schemas.ts';
import { namesOf, useWords } from './words.ts';

const tones = { scheduled: 'info', 'in-effect': 'success', cancelled: 'neutral' } as const;

function Changes({ plan, modules, pricing, customReportPrice }: ShownAddendum): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { reportPrice } = useWords();
  const line = (term: string, value: string): ReactElement => <span>{t('addenda.change', { term, value })}</span>;
  return (
    <Stack gap={2}>
      {plan && line(t('plan'), plan.name)}
      {pricing && <PricingText pricing={pricing} />}
      {customReportPrice !== null && line(t('customReport'), reportPrice(customReportPrice))}
      {modules && line(t('modules'), namesOf(modules))}
    </Stack>
  );
}

function AddendumMenu({ id, number, effectiveOn, can }: ShownAddendum): ReactElement {
  const { t } = useTranslation(['service-contracts', 'common']);
  const cancel = (): Promise<boolean> =>
    confirm({
      title: t('addenda.cancelTitle', { number }),
      message: t('addenda.cancelMessage', { day: formatDay(effectiveOn) }),
      confirmLabel: t('addenda.cancel'),
      cancelLabel: t('common:action.back'),
      danger: true,
      action: () => client.POST('/api/v1/service-contract-addenda/{id}/cancellation', { params: { path: { id } } }),
    });
  return (
    <RowMenu name={t('addenda.numbered', { number })}>
      {can.cancel && (
        <Menu.Item color="red" onClick={cancel}>
          {t('addenda.cancel')}
        </Menu.Item>
      )}
    </RowMenu>
  );
}

export function useAddendumRows(title: (addendum: ShownAddendum) => string): Omit<RowsProps<ShownAddendum>, 'items'> {
  const { t } = useTranslation('service-contracts');
  return {
    label: t('addenda.title'),
    columns: [
      { header: t('addenda.addendum'), cell: title },
      { header: t('addenda.effectiveOn'), cell: ({ effectiveOn }) => formatDay(effectiveOn), nowrap: true },
      {
        header: t('state'),
        cell: ({ state }) => <StatusBadge tone={tones[state]}>{t(`addenda.states.${state}`)}</StatusBadge>,
      },
      { header: t('addenda.changes'), cell: (addendum) => <Changes {...addendum} />, phone: 'wide' },
      {
        header: t('addenda.what'),
        phone: 'wide',
        cell: ({ description, createdBy }) => (
          <>
            {description}
            <Text size="xs" c="dimmed">
              {createdBy}
            </Text>
          </>
        ),
      },
    ],
    rowActions: (addendum) => <AddendumMenu {...addendum} />,
  };
}
