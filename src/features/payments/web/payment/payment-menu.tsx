import { Button, Group, Menu } from '@mantine/core';
import type { ReactElement } from 'react';
import { RowMenu } from '../../../../platform/web/list/row-menu.tsx';
import type { PaymentSummary } from '../../schemas.ts';
import { usePaymentActs } from './use-payment-acts.tsx';

/** With `prominent`, the first act is a button beside the menu. */
export function PaymentMenu({ payment, prominent }: { payment: PaymentSummary; prominent?: boolean }): ReactElement {
  const { acts, dialog } = usePaymentActs(payment);
  const first = prominent ? acts[0] : undefined;
  return (
    <Group gap={4} wrap="nowrap" justify="end">
      {first && (
        <Button
          size="xs"
          variant="light"
          visibleFrom="sm"
          aria-label={`${first.label}: ${payment.name}`}
          onClick={first.run}
        >
          {first.label}
        </Button>
      )}
      <RowMenu name={payment.name}>
        {acts.map(({ label, run }) => (
          <Menu.Item key={label} onClick={run}>
            {label}
          </Menu.Item>
        ))}
      </RowMenu>
      {dialog}
    </Group>
  );
}
