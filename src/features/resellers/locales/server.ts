import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  RESELLER_EXISTS: {
    status: 409,
    field: 'taxId',
    detail: text(
      'Já existe um revendedor com este CNPJ ou CPF.',
      'A reseller with this CNPJ or CPF already exists.',
      'Ya existe un revendedor con este CNPJ o CPF.',
    ),
  },
  UNKNOWN_PLANS: {
    status: 422,
    field: 'planIds',
    detail: text(
      'Um dos planos escolhidos não existe. Atualize a página.',
      'One of the chosen plans does not exist. Reload the page.',
      'Uno de los planes elegidos no existe. Actualice la página.',
    ),
  },
  NOT_A_RESELLER: {
    status: 422,
    field: 'personIds',
    detail: text(
      'Só quem tem o papel de Revendedor pode ser escolhido. Conceda-o em Usuários.',
      "Only people with the reseller's role can be chosen. Grant it under Users.",
      'Solo se puede elegir a quien tiene el rol de Revendedor. Concédalo en Usuarios.',
    ),
  },
  WORKS_FOR_ANOTHER_RESELLER: {
    status: 409,
    field: 'personIds',
    detail: text(
      '{name} já está em outro revendedor. Retire essa pessoa de lá primeiro.',
      '{name} already works for another reseller. Remove them there first.',
      '{name} ya está en otro revendedor. Quite a esa persona de allí primero.',
    ),
  },
});

export const acts = {
  'reseller.created': text('Cadastrou um revendedor', 'Added a reseller', 'Registró un revendedor'),
  'reseller.edited': text('Editou um revendedor', 'Edited a reseller', 'Editó un revendedor'),
};

export const words = {
  name: text('Nome', 'Name', 'Nombre'),
  taxId: text('CNPJ ou CPF', 'CNPJ or CPF', 'CNPJ o CPF'),
  email: text('E-mail', 'E-mail', 'Correo'),
  phone: text('Telefone', 'Phone', 'Teléfono'),
  commission: text('Comissão', 'Commission', 'Comisión'),
  people: text('Pessoas', 'People', 'Personas'),
  active: text('Ativo', 'Active', 'Activo'),
};
