import { useTranslation } from 'react-i18next';
import { useArea } from '../../../platform/web/navigation/use-location.ts';

/** The association and an employer's HR read the same files, each under its own name for them. */
export function useSide(): { isEmployer: boolean; path: string; title: string } {
  const { t } = useTranslation('payroll-deductions');
  return useArea() === 'rh'
    ? { isEmployer: true, path: '/rh/consignacoes', title: t('hr.title') }
    : { isEmployer: false, path: '/assemat/cobranca', title: t('title') };
}
