import {
  IconBuildingBank,
  IconClockHour4,
  IconDiscount,
  IconFileImport,
  IconHeartHandshake,
  IconRoute,
  IconZoomCheck,
  type TablerIcon,
} from '@tabler/icons-react';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { isModule, type ModuleSolution, type SolutionId } from '../catalogue.ts';

export type Solution = ItemOf<'/api/v1/solutions'>;
export type SolutionRequest = ItemOf<'/api/v1/solution-requests'>;

/** `opensAt` is HR's way in. The club has none: it is the workers'. */
export const modules: Record<ModuleSolution, { icon: TablerIcon; opensAt?: string }> = {
  'time-clock': { icon: IconClockHour4, opensAt: '/rh/pontofopag-menu' },
  'approval-flows': { icon: IconRoute, opensAt: '/rh/aprovacoes' },
  'bank-payments': { icon: IconBuildingBank, opensAt: '/rh/integracao-itau' },
  club: { icon: IconDiscount },
  'payroll-audit': { icon: IconZoomCheck, opensAt: '/rh/importacoes' },
  'payroll-import': { icon: IconFileImport, opensAt: '/rh/recibos-pagamentos/novo-recibo-pagamento' },
};

export const iconOf = (id: SolutionId): TablerIcon => (isModule(id) ? modules[id].icon : IconHeartHandshake);

export const asTyped = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;
