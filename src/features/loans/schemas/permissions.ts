import type { Permission } from '../../../platform/shared/permission.ts';
import { text } from '../../../rules/language.ts';

const staff = { accessCode: 'loans', heldBy: ['ASSEMAT'] } as const;

// No visitor keeps any: whoever views the portal as a worker may be their employer.
export const loanPermissions = {
  own: {
    id: 'loans.own',
    name: text(
      'Simular, pedir e ver os próprios empréstimos',
      'Simulate, request and see own loans',
      'Simular, pedir y ver los propios préstamos',
    ),
    accessCode: 'loans',
    heldBy: ['EMPREGADO'],
  },
  view: { ...staff, id: 'loans.view', name: text('Ver empréstimos', 'See loans', 'Ver préstamos') },
  reasons: {
    ...staff,
    id: 'loans.reasons',
    name: text(
      'Ver motivos, mensagens e comprovantes dos empréstimos',
      "See loans' reasons, messages and papers",
      'Ver motivos, mensajes y comprobantes de los préstamos',
    ),
  },
  decide: {
    ...staff,
    id: 'loans.decide',
    name: text('Analisar e decidir empréstimos', 'Analyse and decide loans', 'Analizar y decidir préstamos'),
  },
  rules: {
    ...staff,
    id: 'loans.rules',
    name: text('Definir as regras de crédito', 'Set the lending rules', 'Definir las reglas de crédito'),
  },
  pay: {
    ...staff,
    id: 'loans.pay',
    name: text(
      'Preparar liberações, remessas e retornos',
      'Prepare payouts, remittances and returns',
      'Preparar desembolsos, remesas y retornos',
    ),
  },
  approvePayouts: {
    ...staff,
    id: 'loans.approve-payouts',
    name: text('Aprovar liberações', 'Approve payouts', 'Aprobar desembolsos'),
  },
} satisfies Record<string, Permission>;
