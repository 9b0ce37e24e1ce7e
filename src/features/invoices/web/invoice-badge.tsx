import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { InvoiceSummary } from '../schemas.ts';

const tones = { open: 'warning', overdue: 'danger', paid: 'success', cancelled: 'neutral' } as const;

export function InvoiceBadge({ state, daysLate }: Pick<InvoiceSummary, 'state' | 'daysLate'>): ReactElement {
  const { t } = useTranslation('invoices');
  const shown = state === 'open' && daysLate > 0 ? 'overdue' : state;
  return <StatusBadge tone={tones[shown]}>{t(`states.${shown}`)}</StatusBadge>;
}
