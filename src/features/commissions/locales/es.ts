import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Comisiones',
  description: 'Cada pago de una factura genera una comisión, con el porcentaje vigente cuando se registra.',
  customer: 'Cliente',
  period: 'Mes',
  invoice: 'factura {{number}}',
  earnedOn: 'El cliente pagó el',
  base: 'Base',
  rate: 'Porcentaje',
  amount: 'Comisión',
  state: 'Estado',
  states: { owed: 'Por pagar', paid: 'Pagada' },
  totals: { owed: 'Comisiones pendientes', paid: 'Comisiones pagadas', base: 'Ingresos con comisión' },
  empty: { title: 'Aún no hay comisiones', next: 'Aparecen cuando un cliente del revendedor paga una factura.' },
  pay: {
    open: 'Marcar como pagadas',
    description: 'Registra un pago hecho fuera del portal. No se puede deshacer.',
    total: 'Total seleccionado: {{amount}}',
    paidOn: 'Fecha del pago',
    note: 'Cómo se pagó',
    noteHint: 'El revendedor ve este texto.',
    done: 'Comisiones marcadas como pagadas.',
  },
} satisfies Translation<typeof portuguese>;
