import { Anchor, Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthProgress } from '../../../features/deliveries/web/month-progress.tsx';
import { newPayslipPath } from '../../../features/payslips/web/payslip.ts';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded, Loading } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { defaultTimeZone } from '../../../rules/calendar.ts';
import { FirstSteps } from './first-steps.tsx';
import { WaitingFigures } from './waiting-figures.tsx';

const payslipList = '/rh/recibos-pagamentos';
const monthsShown = 4;

export default function HrStartScreen(): ReactElement {
  const { t } = useTranslation(['start', 'deliveries']);
  const me = useMe();
  const today = new Date().toLocaleDateString(useLanguage(), { dateStyle: 'full', timeZone: defaultTimeZone });
  const waiting = api.useQuery('get', '/api/v1/me/waiting');
  const periods = api.useQuery('get', '/api/v1/payslips/periods', {}, { enabled: usePermission('payslips.follow') });
  const publishes = usePermission('payslips.import');
  const setsUp = usePermission(['companies.view', 'workers.view', 'workers.credentials', 'payslips.import']);
  const months = periods.data?.items ?? [];
  const withoutAccess = waiting.data?.workersWithoutAccess ?? 0;
  // The first steps are over once a payslip has reached somebody, or nothing keeps it from doing so.
  const isUnderWay = months.some(({ total, unread }) => unread < total) || (months.length > 0 && withoutAccess === 0);
  const isStarting = setsUp && periods.isSuccess && !isUnderWay;

  return (
    <Page
      title={t('greeting', { name: me.name.split(' ')[0] })}
      description={today.replace(/^./, (initial) => initial.toUpperCase())}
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
              {(!isStarting || Object.values(counts).some(Boolean)) && <WaitingFigures counts={counts} />}
            </>
          )}
        </Loaded>
      )}
      {months.length > 0 && (
        <Section
          title={t('hr.progress')}
          actions={
            <Anchor component={Link} to={payslipList} size="sm" fw={540}>
              {t('seeAll')}
            </Anchor>
          }
        >
          <MonthProgress months={months.slice(0, monthsShown)} list={payslipList} />
        </Section>
      )}
    </Page>
  );
}
