import type { Permission } from '../../../platform/shared/permission.ts';
import { text } from '../../../rules/language.ts';

export const paymentPermissions = {
  view: {
    id: 'payments.view',
    name: text('Ver pagamentos', 'See payments', 'Ver pagos'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
    visitors: 'all',
  },
  prepare: {
    id: 'payments.prepare',
    name: text('Preparar lotes de pagamento', 'Prepare payment batches', 'Preparar lotes de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  approve: {
    id: 'payments.approve',
    name: text('Aprovar lotes de pagamento', 'Approve payment batches', 'Aprobar lotes de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  send: {
    id: 'payments.send',
    name: text('Gerar remessas de pagamento', 'Make payment remittances', 'Generar remesas de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  mark: {
    id: 'payments.mark',
    name: text(
      'Registrar à mão pagamentos, devoluções e estornos',
      'Record payments, returns and reversals by hand',
      'Registrar a mano pagos, devoluciones y reversiones',
    ),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  receipts: {
    id: 'payments.receipts',
    name: text(
      'Incluir comprovantes de pagamento nos dossiês',
      'Put payment receipts in evidence bundles',
      'Incluir comprobantes de pago en los expedientes',
    ),
    accessCode: 'payments',
    heldBy: ['RH'],
  },
  own: {
    id: 'payments.own',
    name: text('Ver os próprios pagamentos', 'See own payments', 'Ver los propios pagos'),
    accessCode: 'payments',
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
} satisfies Record<string, Permission>;
