import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  NAME_IN_CATALOGUE: {
    status: 409,
    field: 'name',
    detail: text(
      'Este nome já está em uso, talvez entre os que saíram de venda.',
      'This name is already in use, perhaps among those no longer offered.',
      'Este nombre ya está en uso, quizá entre los que ya no se ofrecen.',
    ),
  },
  UNKNOWN_MODULES: {
    status: 422,
    field: 'moduleIds',
    detail: text(
      'Um dos módulos escolhidos não existe. Atualize a página.',
      'One of the chosen modules does not exist. Reload the page.',
      'Uno de los módulos elegidos no existe. Actualice la página.',
    ),
  },
  MODULE_NOT_OFFERED: {
    status: 422,
    field: 'moduleIds',
    detail: text(
      'O módulo {name} saiu de venda.',
      'The module {name} is no longer offered.',
      'El módulo {name} ya no se ofrece.',
    ),
  },
});

export const acts = {
  'module.created': text('Criou um módulo', 'Created a module', 'Creó un módulo'),
  'module.edited': text('Editou um módulo', 'Edited a module', 'Editó un módulo'),
  'plan.created': text('Criou um plano', 'Created a plan', 'Creó un plan'),
  'plan.edited': text('Editou um plano', 'Edited a plan', 'Editó un plan'),
};

export const words = {
  name: text('Nome', 'Name', 'Nombre'),
  description: text('Descrição', 'Description', 'Descripción'),
  offered: text('À venda', 'Offered', 'En venta'),
  accessCodes: text('Códigos de acesso', 'Access codes', 'Códigos de acceso'),
  pricing: text('Preço', 'Price', 'Precio'),
  customReportPrice: text('Relatório personalizado', 'Custom report', 'Informe personalizado'),
};
