import { type Text, text } from '../../../rules/language.ts';
import type { AccountState } from '../schemas.ts';

export const stateNames: Record<AccountState, Text> = {
  trial: text('Em teste', 'On trial', 'En prueba'),
  active: text('Ativo', 'Active', 'Activo'),
  suspended: text('Suspenso', 'Suspended', 'Suspendido'),
};
