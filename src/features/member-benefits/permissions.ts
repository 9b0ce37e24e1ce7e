import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

// No visitor keeps any: whoever views the portal as a worker is not the association.
export const benefitPermissions = {
  use: {
    id: 'member-benefits.use',
    name: text(
      'Usar convênios, serviços e cashback',
      'Use agreements, services and cashback',
      'Usar convenios, servicios y cashback',
    ),
    accessCode: 'association',
    heldBy: ['EMPREGADO'],
  },
  manage: {
    id: 'member-benefits.manage',
    name: text(
      'Gerir convênios e serviços aos sócios',
      "Manage agreements and members' services",
      'Gestionar convenios y servicios a los socios',
    ),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
  cashback: {
    id: 'cashback.manage',
    name: text(
      'Gerir regras, compras e resgates de cashback',
      'Manage cashback rules, purchases and payouts',
      'Gestionar reglas, compras y retiros de cashback',
    ),
    accessCode: 'association',
    heldBy: ['ASSEMAT'],
  },
} satisfies Record<string, Permission>;
