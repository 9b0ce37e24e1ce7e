import { Button } from '@mantine/core';
import { IconDownload, IconReceipt2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { useDownload } from '../../../../platform/web/api/files.ts';
import { Choice } from '../../../../platform/web/display/choice.tsx';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { useIsClosed } from '../../../../platform/web/navigation/closed-screens.ts';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { AttachmentList } from '../../../attachments/web/attachment-list.tsx';
import { ownPayslipPath } from '../../../payslips/web/payslip.ts';
import type { OwnPayment } from '../../schemas.ts';
import { DestinationText } from '../destination-text.tsx';
import { ownStandingOf, toneOfOwn } from './own-standing.tsx';

export default function OwnPaymentScreen(): ReactElement {
  const { t } = useTranslation(['payments/web/own', 'attachments']);
  const query = api.useQuery('get', '/api/v1/me/payments/{id}', { params: { path: { id: useRouteId() } } });
  return (
    <Page
      title={query.data?.title ?? t('one')}
      description={query.data?.companyName}
      width="narrow"
      back={{ to: '/trabalhador/payments-menu', label: t('title') }}
    >
      <Loaded query={query}>{(payment) => <OwnPaymentView payment={payment} />}</Loaded>
    </Page>
  );
}

const documentPath = ({ kind, id }: NonNullable<OwnPayment['document']>): string =>
  kind === 'payslip' ? ownPayslipPath(id) : `/trabalhador/visualiza-beneficio/${id}`;

function OwnPaymentView({ payment }: { payment: OwnPayment }): ReactElement {
  const { t } = useTranslation('payments/web/own');
  const [download, isClosed] = [useDownload(), useIsClosed()];
  const { id, method, document, authentication, attachments } = payment;
  const standing = ownStandingOf(payment);
  const day = formatDay(payment.paidOn ?? payment.paymentDate);
  return (
    <>
      <Section>
        <Money value={payment.amount} fz={32} fw={650} />
        <Notice tone={toneOfOwn[standing]} title={t(`standing.${standing}`)}>
          {t(standing === 'paid' && method === 'elsewhere' ? 'meaning.elsewhere' : `meaning.${standing}`, { day })}
        </Notice>
        {payment.can.downloadReceipt && (
          <Button
            size="md"
            leftSection={<IconDownload size={18} aria-hidden />}
            loading={download.isPending}
            onClick={() => download.mutate({ path: `/api/v1/me/payments/${id}/receipt` })}
          >
            {t('download')}
          </Button>
        )}
        <DescriptionList>
          {method !== 'elsewhere' && (
            <Description label={t('destination')} wide>
              <DestinationText destination={payment.destination} />
            </Description>
          )}
          <Description label={t('reference')} wide>
            {payment.reference}
          </Description>
          {authentication && (
            <Description label={t('authentication')} wide>
              <span style={{ overflowWrap: 'anywhere' }}>{authentication}</span>
            </Description>
          )}
        </DescriptionList>
      </Section>
      {attachments.length > 0 && (
        <Section title={t('attachments')}>
          <AttachmentList attachments={attachments} path={`/api/v1/me/payments/${id}/attachments`} />
        </Section>
      )}
      {document && !isClosed(documentPath(document)) && (
        <Choice icon={IconReceipt2} to={documentPath(document)} title={t(`document.${document.kind}`)} />
      )}
    </>
  );
}
