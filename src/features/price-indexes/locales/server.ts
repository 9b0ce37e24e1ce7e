import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  INDEX_MONTH_AHEAD: {
    status: 422,
    field: 'month',
    detail: text(
      'O mês {month} ainda não começou, então não tem índice publicado.',
      'The month {month} has not begun, so it has no published index.',
      'El mes {month} aún no empezó, así que no tiene índice publicado.',
    ),
  },
  INDEX_FILE_INVALID: {
    status: 422,
    detail: text('Nada foi importado. {faults}', 'Nothing was imported. {faults}', 'No se importó nada. {faults}'),
  },
  INDEX_FILE_OF_ANOTHER: {
    status: 422,
    detail: text(
      'O arquivo traz o {named}, e não o {index}. Nada foi importado.',
      'The file holds {named}, not {index}. Nothing was imported.',
      'El archivo trae el {named}, no el {index}. No se importó nada.',
    ),
  },
  INDEX_FETCHING_OFF: {
    status: 409,
    detail: text(
      'A busca no Banco Central está desligada neste portal. Importe ou digite os valores.',
      'Fetching from Banco Central is switched off at this portal. Import or type the values.',
      'La consulta al Banco Central está desactivada en este portal. Importe o escriba los valores.',
    ),
  },
  BANCO_CENTRAL_FAILED: {
    status: 503,
    detail: text(
      'O Banco Central {cause}, e nada foi salvo. Tente mais tarde, ou importe o arquivo.',
      'Banco Central {cause}, and nothing was saved. Try later, or import the file.',
      'El Banco Central {cause}, y no se guardó nada. Inténtelo más tarde o importe el archivo.',
    ),
  },
});

export const causes = {
  silent: text('não respondeu', 'did not answer', 'no respondió'),
  status: text('respondeu com o erro {status}', 'answered with the error {status}', 'respondió con el error {status}'),
  unreadable: text(
    'enviou algo que não é a série do índice',
    "sent something that is not the index's series",
    'envió algo que no es la serie del índice',
  ),
};

export const acts = {
  'price-index.values-saved': text('Valores de índice salvos', 'Index values saved', 'Valores de índice guardados'),
  'price-index.value-removed': text('Valor de índice excluído', 'Index value removed', 'Valor de índice eliminado'),
};

export const words = {
  index: text('Índice', 'Index', 'Índice'),
  values: text('Valores', 'Values', 'Valores'),
  source: text('Origem', 'Source', 'Origen'),
  more: text('E mais {count}.', 'And {count} more.', 'Y {count} más.'),
};

export const sourceNames = {
  typed: text('Digitado', 'Typed', 'Escrito'),
  imported: text('Importado', 'Imported', 'Importado'),
  fetched: text('Banco Central', 'Banco Central', 'Banco Central'),
  fictional: text('Fictício', 'Fictional', 'Ficticio'),
};
