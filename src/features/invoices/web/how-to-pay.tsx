import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { openStates } from '../../boletos/schemas.ts';
import { BoletoCodes } from '../../boletos/web/boleto-codes.tsx';
import type { InvoiceDetail } from '../schemas.ts';

interface HowToPayProps {
  invoice: InvoiceDetail;
  /** The invoice's path in the API, which differs for the payer and the operator. */
  path: string;
  charge: () => Promise<unknown>;
  /** More buttons. */
  children?: ReactNode;
}

export function HowToPay({ invoice, path, charge, children }: HowToPayProps): ReactElement | null {
  const { t } = useTranslation('invoices');
  const download = useDownload();
  const charging = useMutation({ mutationFn: charge, onSuccess: () => showSuccess(t('charge.issued')) });
  if (invoice.state !== 'open') return null;

  const { boleto } = invoice;
  const open = boleto && openStates.some((state) => state === boleto.state) ? boleto : null;
  const actions = (
    <>
      {children}
      {open?.can.download && (
        <Button loading={download.isPending} onClick={() => download.mutate({ path: `${path}/boleto/pdf` })}>
          {t('charge.download')}
        </Button>
      )}
      {invoice.can.charge && (
        <Button loading={charging.isPending} onClick={() => charging.mutate()}>
          {t('charge.issue', { amount: formatMoney(invoice.outstanding) })}
        </Button>
      )}
    </>
  );
  return (
    <Section
      title={t('charge.title')}
      description={open && t('charge.due', { amount: formatMoney(open.amount), day: formatDay(open.dueDate) })}
      actions={actions}
    >
      {boleto?.state === 'denied' && (
        <Notice tone="warning" title={t('charge.denied')}>
          {boleto.bankReasons.join(' ')}
        </Notice>
      )}
      {open ? <BoletoCodes {...open} /> : <Text c="dimmed">{t('charge.none')}</Text>}
    </Section>
  );
}
