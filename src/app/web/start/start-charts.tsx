import { type ReactElement, Suspense } from 'react';
import type { IndicatorId } from '../../../features/indicators/catalogue.ts';
import { StartCards } from '../../../features/indicators/web/start-cards.tsx';
import type { Area } from '../../../platform/shared/roles.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';

const charts: Partial<Record<Area, readonly IndicatorId[]>> = {
  rh: ['headcount', 'payroll-cost'],
  gestor: ['overtime', 'absenteeism'],
  admin: ['customers', 'billing'],
  revendedor: ['customers', 'commissions'],
};

/** They arrive after the rest of the page, which never waits for them. */
export function StartCharts(): ReactElement | null {
  const only = charts[useArea()];
  const [seesStaff, seesSales] = [usePermission('indicators.view'), usePermission('sales-indicators.view')];
  if (!only || !(seesStaff || seesSales)) return null;
  return (
    <Suspense>
      <StartCards only={only} />
    </Suspense>
  );
}
