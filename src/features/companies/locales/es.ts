import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Empresas',
  description:
    'Los empleadores de sus trabajadores. Las planillas y las nóminas llegan a la empresa correcta por su CNPJ.',
  searchHint: 'Nombre o CNPJ',
  create: 'Nueva empresa',
  edit: 'Editar empresa',
  created: 'Empresa registrada.',
  company: 'Empresa',
  name: 'Razón social',
  tradeName: 'Nombre comercial',
  taxId: 'CNPJ o CPF',
  taxIdHint: 'El CNPJ puede tener letras. Un empleador persona física usa su CPF.',
  activityNumber: 'CAEPF o CNO',
  timeZone: 'Zona horaria',
  zones: {
    'America/Sao_Paulo': 'Brasilia (UTC−3)',
    'America/Manaus': 'Amazonas, MS, MT, RO y RR (UTC−4)',
    'America/Rio_Branco': 'Acre (UTC−5)',
    'America/Noronha': 'Fernando de Noronha (UTC−2)',
  },
  workers: 'Trabajadores',
  seeWorkers: 'Ver la lista',
  empty: {
    title: 'Empiece por su empresa',
    next: 'Bastan el CNPJ y la razón social. Después importe la planilla de trabajadores que ya tiene.',
  },
} satisfies Translation<typeof portuguese>;
