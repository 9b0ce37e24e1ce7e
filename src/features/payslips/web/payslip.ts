import { useTranslation } from 'react-i18next';
import type { ItemOf, ResponseOf } from '../../../platform/web/api/types.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { sheetTypeNames } from '../../../rules/payslip.ts';

export type Payslip = ResponseOf<'get', '/api/v1/payslips/{id}'>;
export type ListedPayslip = ItemOf<'/api/v1/payslips'>;

/** Workers read everyday words where staff read the terms of the trade. */
export type Reader = 'worker' | 'staff';

export const ownPayslipPath = (id: string): string => `/trabalhador/visualiza-recibo/${id}`;
export const newPayslipPath = '/rh/recibos-pagamentos/novo-recibo-pagamento';
export const correctionPath = (id: string): string => `${newPayslipPath}?corrige=${id}`;

export function staffPayslipPath(area: string, id: string): string {
  return area === 'gestor' ? `/gestor/visualiza-recibo-pagamento/${id}` : `/${area}/recibos-pagamentos/${id}`;
}

/** `Mensal`, or `Mensal (2) · corrigido`: what tells a payslip from the others of its month. */
export function useSheetName(): (payslip: Pick<ListedPayslip, 'sheetType' | 'sequence' | 'version'>) => string {
  const { t } = useTranslation('payslips');
  const language = useLanguage();
  return ({ sheetType, sequence, version }) => {
    const name = sheetTypeNames[sheetType][language] + (sequence > 1 ? ` (${sequence})` : '');
    return version > 1 ? t('corrected', { name }) : name;
  };
}
