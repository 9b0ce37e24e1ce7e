import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { useDownload } from '../../../../platform/web/api/files.ts';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../../platform/web/list/rows.tsx';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { AttachmentList } from '../../../attachments/web/attachment-list.tsx';
import { paymentLinks } from '../../links.ts';
import type { Payment } from '../../schemas.ts';
import { PaymentBadge } from '../badges.tsx';
import { CheckNotices, Reasons } from '../checks.tsx';
import { DestinationText } from '../destination-text.tsx';
import { History } from '../history.tsx';
import { paymentPath, paymentsPath } from '../paths.ts';
import { usePaymentActs } from './use-payment-acts.tsx';

export default function PaymentScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'attachments']);
  const query = api.useQuery('get', '/api/v1/payments/{id}', { params: { path: { id: useRouteId() } } });
  const { data } = query;
  return (
    <Page
      title={data?.name ?? t('payment.one')}
      description={data && `${data.title} · ${data.company.name}`}
      badge={data && <PaymentBadge state={data.state} />}
      back={
        data
          ? {
              to: paymentLinks.batch({ id: data.batchId, purpose: data.purpose }),
              label: t('batch.name', { number: data.batchNumber }),
            }
          : { to: paymentsPath, label: t('search.title') }
      }
    >
      <Loaded query={query}>
        {(payment) => (
          <>
            <PaymentStanding payment={payment} />
            {payment.state !== 'skipped' && <CheckNotices checks={payment.checks} />}
            <PaymentFacts payment={payment} />
            {payment.attachments.length > 0 && (
              <Section title={t('receipts.title')} description={t('receipts.seenByWorker')}>
                <AttachmentList attachments={payment.attachments} path={`/api/v1/payments/${payment.id}/attachments`} />
              </Section>
            )}
            {payment.attempts.length > 1 && <Attempts payment={payment} />}
            <History events={payment.history.map((event) => ({ ...event, title: t(`state.${event.state}`) }))} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function PaymentStanding({ payment }: { payment: Payment }): ReactElement {
  const { t } = useTranslation('payments');
  const { acts, dialog } = usePaymentActs(payment);
  const download = useDownload();
  const { id, state, alert, can } = payment;
  return (
    <Section title={t('payment.standing')} description={t(`meaning.${state}`)}>
      {alert ? (
        <Notice tone="warning" title={t(`alert.${alert}`)}>
          <Reasons payment={payment} />
        </Notice>
      ) : (
        <Reasons payment={payment} />
      )}
      <Group gap="xs">
        {can.downloadReceipt && (
          <Button
            leftSection={<IconDownload size={16} aria-hidden />}
            loading={download.isPending}
            onClick={() => download.mutate({ path: `/api/v1/payments/${id}/receipt` })}
          >
            {t('receipts.download')}
          </Button>
        )}
        {acts.map(({ label, run }, at) => (
          <Button key={label} variant={at === 0 && can.reprocess ? 'filled' : 'default'} onClick={run}>
            {label}
          </Button>
        ))}
      </Group>
      {dialog}
    </Section>
  );
}

function PaymentFacts({ payment }: { payment: Payment }): ReactElement {
  const { t } = useTranslation('payments');
  const { method, paidOn, covered, bankReference, authentication } = payment;
  return (
    <Section title={t('payment.one')}>
      <DescriptionList>
        <Description label={t('field.amount')}>
          <Money value={payment.state === 'skipped' ? null : payment.amount} fw={650} />
        </Description>
        {covered > 0 && (
          <>
            <Description label={t('field.due')}>{formatMoney(payment.due)}</Description>
            <Description label={t('field.covered')}>{formatMoney(covered)}</Description>
          </>
        )}
        <Description label={t('field.taxId')}>{formatTaxId(payment.taxId)}</Description>
        <Description label={t('field.period')}>{formatDay(payment.period)}</Description>
        <Description label={t(paidOn ? 'field.paidOn' : 'field.paymentDate')}>
          {formatDay(paidOn ?? payment.paymentDate)}
        </Description>
        <Description label={t('field.method')}>{method && t(`method.${method}`)}</Description>
        {method !== 'elsewhere' && (
          <Description label={t('field.destination')} wide>
            <DestinationText destination={payment.destination} /> ({t(`source.${payment.destinationSource}`)})
          </Description>
        )}
        <Description label={t('field.reference')} wide>
          {payment.reference}
        </Description>
        {bankReference && (
          <Description label={t('field.bankReference')} wide>
            {bankReference}
          </Description>
        )}
        {authentication && (
          <Description label={t('field.authentication')} wide>
            <span style={{ overflowWrap: 'anywhere' }}>{authentication}</span>
          </Description>
        )}
      </DescriptionList>
    </Section>
  );
}

function Attempts({ payment }: { payment: Payment }): ReactElement {
  const { t } = useTranslation('payments');
  return (
    <Section title={t('payment.attempts')}>
      <Rows
        label={t('payment.attempts')}
        items={payment.attempts}
        rowLink={(attempt) => (attempt.id === payment.id ? undefined : paymentPath(attempt))}
        columns={[
          {
            header: t('field.reference'),
            cell: ({ id, reference }) => (id === payment.id ? t('payment.thisOne', { reference }) : reference),
          },
          { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
          { header: t('field.state'), cell: ({ state }) => <PaymentBadge state={state} />, phone: 'wide' },
        ]}
      />
    </Section>
  );
}
