import { Anchor, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { InvoiceDetail } from '../schemas.ts';
import { InvoiceLines } from './invoice-lines.tsx';

function MoneyNotice({ state, total, paidAmount, outstanding, waivedAmount }: InvoiceDetail): ReactElement | null {
  const { t } = useTranslation('invoices');
  const paid = formatMoney(paidAmount);
  if (paidAmount === 0) return null;
  if (state === 'cancelled')
    return <Notice tone="warning">{t('notices.paidAfterCancelling', { amount: paid })}</Notice>;
  if (state === 'open') {
    const values = { paid, total: formatMoney(total), outstanding: formatMoney(outstanding) };
    return <Notice tone="warning">{t('notices.short', values)}</Notice>;
  }
  if (paidAmount > total)
    return <Notice tone="warning">{t('notices.excess', { amount: formatMoney(paidAmount - total) })}</Notice>;
  return waivedAmount > 0 ? (
    <Notice tone="info">{t('notices.waived', { amount: formatMoney(waivedAmount) })}</Notice>
  ) : null;
}

function Payments({ payments }: InvoiceDetail): ReactElement {
  const { t } = useTranslation('invoices');
  return (
    <Section title={t('payments.title')}>
      <Rows
        label={t('payments.title')}
        items={payments}
        columns={[
          { header: t('payments.day'), cell: ({ paidOn }) => formatDay(paidOn), nowrap: true },
          {
            header: t('payments.method'),
            phone: 'wide',
            cell: ({ method, recordedBy, reason }) => (
              <>
                {t(`payments.methods.${method}`)}
                {recordedBy && (
                  <Text size="sm" c="dimmed">
                    {recordedBy}: {reason}
                  </Text>
                )}
              </>
            ),
          },
          { header: t('amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
        ]}
      />
    </Section>
  );
}

interface InvoiceViewProps {
  invoice: InvoiceDetail;
  /** Where another invoice opens, less its id. */
  address: string;
  /** How to pay it, right after the summary. */
  children: ReactNode;
}

/** What the administrator and the customer's HR both see. */
export function InvoiceView({ invoice, address, children }: InvoiceViewProps): ReactElement {
  const { t } = useTranslation('invoices');
  const related = (relation: 'replaces' | 'replacedBy'): ReactNode => {
    const other = invoice[relation];
    return (
      other && (
        <Description label={t(relation)}>
          <Anchor component={Link} to={`${address}/${other.id}`} inherit>
            {t('numbered', { number: other.number })}
          </Anchor>
        </Description>
      )
    );
  };

  return (
    <>
      <MoneyNotice {...invoice} />
      <Section title={t('summary')}>
        <DescriptionList>
          <Description label={t('total')}>{formatMoney(invoice.total)}</Description>
          <Description label={t('dueDate')}>
            {formatDay(invoice.dueDate)}
            {invoice.daysLate > 0 && ` · ${t('late', { count: invoice.daysLate })}`}
          </Description>
          <Description label={t('issuedOn')}>{formatDay(invoice.issuedOn)}</Description>
          <Description label={t('activeWorkers')}>{invoice.activeWorkers}</Description>
          {invoice.remindedOn && <Description label={t('remind.last')}>{formatDay(invoice.remindedOn)}</Description>}
          {related('replaces')}
          {related('replacedBy')}
          <Description label={t('payer')} wide>
            {invoice.payerName} · {formatTaxId(invoice.payerTaxId)}
          </Description>
          {invoice.reason && (
            <Description label={t('reason')} wide>
              {invoice.reason}
            </Description>
          )}
        </DescriptionList>
      </Section>
      {children}
      <Section title={t('lines.title')}>
        <InvoiceLines lines={invoice.lines} total={invoice.total} totalLabel={t('total')} />
      </Section>
      {invoice.payments.length > 0 && <Payments {...invoice} />}
    </>
  );
}
