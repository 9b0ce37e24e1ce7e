import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Companies',
  description: 'The employers of your workers. Spreadsheets and payrolls find the right one by its CNPJ.',
  searchHint: 'Name or CNPJ',
  create: 'New company',
  edit: 'Edit company',
  created: 'Company created.',
  company: 'Company',
  name: 'Legal name',
  tradeName: 'Trade name',
  taxId: 'CNPJ or CPF',
  taxIdHint: 'A CNPJ may have letters. An employer who is a person uses their CPF.',
  activityNumber: 'CAEPF or CNO',
  timeZone: 'Time zone',
  zones: {
    'America/Sao_Paulo': 'Brasília (UTC−3)',
    'America/Manaus': 'Amazonas, MS, MT, RO and RR (UTC−4)',
    'America/Rio_Branco': 'Acre (UTC−5)',
    'America/Noronha': 'Fernando de Noronha (UTC−2)',
  },
  workers: 'Workers',
  seeWorkers: 'See the list',
  empty: {
    title: 'Start with your company',
    next: 'The CNPJ and the legal name are enough. Then import the spreadsheet of workers that you already have.',
  },
} satisfies Translation<typeof portuguese>;
