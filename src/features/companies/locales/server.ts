import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  COMPANY_EXISTS: {
    status: 409,
    field: 'taxId',
    detail: text(
      'Já existe uma conta para o mesmo CNPJ informado.',
      'A company with this CNPJ or CPF already exists.',
      'Ya existe una empresa con este CNPJ o CPF.',
    ),
  },
  COMPANIES_LIMITED: {
    status: 403,
    detail: text(
      'Seu acesso é limitado a algumas empresas. Peça ao administrador principal para cadastrar uma nova.',
      'Your access is limited to some companies. Ask the main administrator to add a new one.',
      'Su acceso se limita a algunas empresas. Pida al administrador principal que registre una nueva.',
    ),
  },
});
