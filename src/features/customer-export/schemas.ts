import { z } from 'zod';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const customerExportPermissions = {
  create: {
    id: 'customer-exports.create',
    name: text(
      'Exportar todos os dados (só o administrador principal)',
      'Export all data (main administrator only)',
      'Exportar todos los datos (solo el administrador principal)',
    ),
    accessCode: 'access-group',
    heldBy: ['RH'],
    whileSuspended: true,
  },
} satisfies Record<string, Permission>;

export const eligibilityShape = z.object({ allowed: z.boolean() });
