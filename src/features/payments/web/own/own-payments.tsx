import { Group, Stack, Text } from '@mantine/core';
import { IconCash, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import classes from '../../../../platform/web/display/link-list.module.css';
import { Money } from '../../../../platform/web/display/money.tsx';
import { ListFrame } from '../../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { paymentLinks } from '../../links.ts';
import { OwnBadge } from './own-standing.tsx';

export function OwnPayments(): ReactElement {
  const { t } = useTranslation('payments/web/own');
  const list = useList('/api/v1/me/payments', { prefix: 'payments-', pageSize: 5 });
  return (
    <ListFrame list={list} empty={{ icon: IconCash, title: t('empty'), description: t('emptyNext') }}>
      <ul className={classes.list} aria-label={t('title')}>
        {list.items.map((payment) => (
          <li key={payment.id}>
            <Link to={paymentLinks.own(payment.id)}>
              <Stack gap={6} flex={1} miw={0}>
                <Text fw={560}>{payment.title}</Text>
                <Group gap="xs" justify="space-between">
                  <Money value={payment.amount} size="lg" fw={650} />
                  <OwnBadge payment={payment} />
                </Group>
                <Text size="sm" c="dimmed">
                  {formatDay(payment.paidOn ?? payment.paymentDate)} · {payment.companyName}
                </Text>
              </Stack>
              <IconChevronRight size={18} aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
    </ListFrame>
  );
}
