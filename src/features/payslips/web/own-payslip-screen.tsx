import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { ConfirmationPanel } from '../../deliveries/web/confirmation-panel.tsx';
import { ConfirmationReceipt } from '../../deliveries/web/confirmation-receipt.tsx';
import { DownloadButton, EmailButton } from '../../deliveries/web/copy-buttons.tsx';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { usePagesArrived } from '../../deliveries/web/original-pages.tsx';
import { AnswerNotice, OwnConversation } from '../../deliveries/web/own-conversation.tsx';
import { OwnStateBadge } from '../../deliveries/web/state-badge.tsx';
import { useReading } from '../../deliveries/web/use-reading.ts';
import { StandingNotice, Versions } from '../../deliveries/web/versions.tsx';
import { ownPayslipPath, type Payslip, useSheetName } from './payslip.ts';
import { PayslipSheet } from './payslip-sheet.tsx';

export default function OwnPayslipScreen(): ReactElement {
  const { t } = useTranslation(['payslips', 'deliveries']);
  const language = useLanguage();
  const sheetName = useSheetName();
  const query = api.useQuery('get', '/api/v1/payslips/{id}', { params: { path: { id: useRouteId() } } });
  const payslip = query.data;
  return (
    <Page
      title={payslip ? monthTitle(payslip.period, language) : t('one')}
      description={
        payslip && (
          <Group gap="xs">
            {t('oneOfType', { type: sheetName(payslip) })}
            <OwnStateBadge delivery={payslip} />
          </Group>
        )
      }
      back={{ to: '/trabalhador/recibos', label: t('own.title') }}
      width="narrow"
    >
      <Loaded query={query}>{(loaded) => <OwnPayslip payslip={loaded} />}</Loaded>
    </Page>
  );
}

function OwnPayslip({ payslip }: { payslip: Payslip }): ReactElement {
  const isShown = usePagesArrived('payslips', payslip.id) || payslip.items.length > 0;
  useReading('payslips', payslip, isShown);
  return (
    <>
      <StandingNotice delivery={payslip} linkTo={ownPayslipPath} />
      <AnswerNotice delivery={payslip} />
      <PayslipSheet payslip={payslip} reader="worker" />
      <OwnConversation delivery={payslip} />
      {isShown && <ConfirmationPanel kind="payslips" delivery={payslip} />}
      <ConfirmationReceipt delivery={payslip} />
      <Group gap="xs" className="no-print">
        <DownloadButton kind="payslips" delivery={payslip} size="md" h={48} flex="1 1 14rem" />
        <EmailButton kind="payslips" delivery={payslip} size="md" h={48} flex="1 1 14rem" />
      </Group>
      <Versions delivery={payslip} linkTo={ownPayslipPath} />
    </>
  );
}
