import { Anchor, Button, Stack } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { DownloadButton } from '../../deliveries/web/copy-buttons.tsx';
import { DisputeSection } from '../../deliveries/web/dispute-section.tsx';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { StandingBadges, StateBadge } from '../../deliveries/web/state-badge.tsx';
import { TrackingSection } from '../../deliveries/web/tracking-section.tsx';
import { StandingNotice, Versions } from '../../deliveries/web/versions.tsx';
import { VisibilityButton } from '../../deliveries/web/visibility.tsx';
import { correctionPath, type Payslip, staffPayslipPath, useSheetName } from './payslip.ts';
import classes from './payslip-screen.module.css';
import { PayslipSheet } from './payslip-sheet.tsx';

export default function PayslipScreen(): ReactElement {
  const { t } = useTranslation(['payslips', 'deliveries', 'evidence']);
  const language = useLanguage();
  const sheetName = useSheetName();
  const list = `/${useArea()}/recibos-pagamentos`;
  const query = api.useQuery('get', '/api/v1/payslips/{id}', { params: { path: { id: useRouteId() } } });
  const payslip = query.data;
  return (
    <Page
      title={payslip?.name ?? t('one')}
      description={
        payslip && `${monthTitle(payslip.period, language)} · ${sheetName(payslip)} · ${payslip.companyName}`
      }
      badge={
        payslip && (
          <>
            <StateBadge delivery={payslip} />
            <StandingBadges delivery={payslip} />
          </>
        )
      }
      actions={payslip && <Actions payslip={payslip} />}
      back={{ to: list, label: t('list.title') }}
    >
      <Loaded query={query}>{(loaded) => <FollowedPayslip payslip={loaded} list={list} />}</Loaded>
    </Page>
  );
}

function Actions({ payslip }: { payslip: Payslip }): ReactElement {
  const { t } = useTranslation('deliveries');
  return (
    <>
      <DownloadButton kind="payslips" delivery={payslip} />
      <VisibilityButton kind="payslips" delivery={payslip} />
      {/* While a dispute waits, this button stands beside the answer. */}
      {payslip.can.correct && !payslip.can.answer && (
        <Button
          component={Link}
          to={correctionPath(payslip.id)}
          variant="default"
          leftSection={<IconPencil size={18} aria-hidden />}
        >
          {t('correct')}
        </Button>
      )}
    </>
  );
}

function FollowedPayslip({ payslip, list }: { payslip: Payslip; list: string }): ReactElement {
  const { t } = useTranslation(['payslips', 'deliveries']);
  const area = useArea();
  const linkTo = (id: string): string => staffPayslipPath(area, id);
  return (
    <>
      <StandingNotice delivery={payslip} linkTo={linkTo} />
      {payslip.hidden && <Notice tone="neutral">{t('deliveries:visibility.notice')}</Notice>}
      <div className={classes.panes}>
        <Stack gap="lg" className={classes.aside}>
          <DisputeSection kind="payslips" delivery={payslip} correction={correctionPath(payslip.id)} />
          <TrackingSection kind="payslips" delivery={payslip} />
          <Versions delivery={payslip} linkTo={linkTo} />
          <Anchor component={Link} to={withSearch(list, { workerId: payslip.workerId })} size="sm" className="no-print">
            {t('list.ofWorker', { name: payslip.name })}
          </Anchor>
        </Stack>
        <PayslipSheet payslip={payslip} reader="staff" />
      </div>
    </>
  );
}
