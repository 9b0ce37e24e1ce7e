import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Revendedores',
  description: 'Quién trae clientes, qué puede vender y cuánto gana sobre lo que pagan.',
  reseller: 'Revendedor',
  create: 'Nuevo revendedor',
  edit: 'Editar revendedor',
  saved: 'Revendedor guardado.',
  name: 'Nombre',
  taxId: 'CNPJ o CPF',
  email: 'Correo',
  phone: 'Teléfono',
  commission: 'Comisión',
  people: 'Personas',
  peopleHint: 'Quienes tienen el rol de Revendedor, concedido en Usuarios. No ven datos de trabajadores.',
  nobodyFree: 'Nadie disponible con ese rol',
  nobody:
    'Nadie entra al portal por este revendedor. Conceda el rol de Revendedor en Usuarios y añada a la persona aquí.',
  plans: 'Planes que puede vender',
  modules: 'Módulos que puede ofrecer',
  state: 'Estado',
  active: 'Activo',
  inactive: 'Inactivo',
  activeHint: 'Las personas de un revendedor inactivo no ven nada. Sus clientes siguen funcionando.',
  empty: 'Aún no hay revendedores',
  next: 'Un revendedor registra y sigue solo a sus propios clientes.',
} satisfies Translation<typeof portuguese>;
