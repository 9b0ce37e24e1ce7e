import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import { ListFrame } from '../../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import type { Batch } from '../../schemas.ts';
import { CheckLines } from '../checks.tsx';
import { DestinationText, describeDestination } from '../destination-text.tsx';
import { paymentPath } from '../paths.ts';
import { PaymentMenu } from '../payment/payment-menu.tsx';
import classes from './batch.module.css';

/** The payments that need a person's eyes, above the list of all, each with where its money would go. */
export function Flagged({ batch, having }: { batch: Batch; having: 'errors' | 'warnings' }): ReactElement {
  const { t } = useTranslation('payments');
  const list = useList('/api/v1/payments', { prefix: `${having}-`, query: { batchId: batch.id, having } });
  return (
    <Stack component="section" gap="sm">
      <div>
        <Title order={2}>{t(`flagged.${having}`, { count: batch[having] })}</Title>
        <Text size="sm" c="dimmed">
          {t(`flagged.${having}Next`)}
        </Text>
      </div>
      <ListFrame list={list} empty={{ icon: IconCircleCheck, title: t('flagged.none') }}>
        <ul className={classes.flagged} data-having={having} aria-label={t(`having.${having}`)}>
          {list.items.map((payment) => (
            <li key={payment.id}>
              <Group justify="space-between" align="start" wrap="nowrap" gap="xs">
                <Stack gap={2} miw={0}>
                  <Text fw={600}>
                    <Anchor component={Link} to={paymentPath(payment)} inherit underline="always">
                      {payment.name}
                    </Anchor>{' '}
                    · <Money value={payment.amount} />
                  </Text>
                  {describeDestination(payment.destination) && (
                    <Text size="sm" fw={540}>
                      <DestinationText destination={payment.destination} />
                    </Text>
                  )}
                  <CheckLines checks={payment.checks} />
                </Stack>
                <PaymentMenu payment={payment} />
              </Group>
            </li>
          ))}
        </ul>
      </ListFrame>
    </Stack>
  );
}
