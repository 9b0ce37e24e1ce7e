import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { asksConfirmation } from '../../../features/deliveries/web/month-progress.tsx';
import { newPayslipPath } from '../../../features/payslips/web/payslip.ts';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded, Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { FirstSteps } from './first-steps.tsx';
import { PayslipProgress } from './payslip-progress.tsx';
import { Places } from './places.tsx';
import { StartCharts } from './start-charts.tsx';
import { StartPage } from './start-page.tsx';
import { WaitingFigures } from './waiting-figures.tsx';

export default function HrStartScreen(): ReactElement {
  const { t } = useTranslation(['start', 'deliveries']);
  const waiting = api.useQuery('get', '/api/v1/me/waiting');
  const { suspended } = useMe().customer;
  const follows = usePermission('payslips.follow');
  const periods = api.useQuery('get', '/api/v1/payslips/periods', {}, { enabled: follows });
  const publishes = usePermission('payslips.import');
  const setsUp = usePermission(['companies.view', 'workers.view', 'workers.credentials', 'payslips.import']);
  const months = periods.data?.items.filter(asksConfirmation) ?? [];
  const withoutAccess = waiting.data?.workersWithoutAccess ?? 0;
  // The first steps are over once a payslip has reached somebody, or nothing keeps it from doing so.
  const isUnderWay =
    months.some(({ total, unread, archived }) => unread + archived < total) ||
    (months.length > 0 && withoutAccess === 0);
  const isStarting = setsUp && periods.isSuccess && !isUnderWay;

  return (
    <StartPage
      actions={
        publishes &&
        isUnderWay && (
          <Button component={Link} to={newPayslipPath} leftSection={<IconPlus size={18} aria-hidden />}>
            {t('hr.publish')}
          </Button>
        )
      }
    >
      {periods.isLoading ? (
        <Loading />
      ) : (
        <Loaded query={waiting}>
          {(counts) => (
            <>
              {isStarting && <FirstSteps hasPayslips={months.length > 0} withoutAccess={withoutAccess} />}
              {(!(isStarting || suspended) || Object.values(counts).some(Boolean)) && (
                <WaitingFigures counts={counts} />
              )}
            </>
          )}
        </Loaded>
      )}
      {follows ? <PayslipProgress months={months} /> : <Places />}
      {!periods.isLoading && !isStarting && <StartCharts />}
    </StartPage>
  );
}
