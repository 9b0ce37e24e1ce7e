import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

export const refuse = refusalsFrom({
  KIT_FOR_EVERY_COMPANY: {
    status: 403,
    field: 'companyId',
    detail: text(
      'Só quem tem acesso a todas as empresas cuida de um kit de todas elas. Escolha uma empresa sua.',
      'Only someone who reaches every company looks after a kit for all of them. Choose a company of yours.',
      'Solo quien tiene acceso a todas las empresas cuida un kit de todas ellas. Elija una empresa suya.',
    ),
  },
  KIT_TEMPLATE_REPEATED: {
    status: 422,
    detail: text(
      'O modelo "{name}" está duas vezes no kit.',
      'The template "{name}" is in the kit twice.',
      'La plantilla "{name}" está dos veces en el kit.',
    ),
  },
  KIT_TEMPLATE_ARCHIVED: {
    status: 409,
    detail: text(
      'O modelo "{name}" foi arquivado. Restaure-o ou tire-o do kit.',
      'The template "{name}" is archived. Restore it, or take it out of the kit.',
      'La plantilla "{name}" está archivada. Restáurela o quítela del kit.',
    ),
  },
  KIT_OTHER_COMPANY: {
    status: 422,
    detail: text(
      '"{title}" é de uma só empresa, e {name} trabalha em outra.',
      '"{title}" is for one company, and {name} works at another.',
      '"{title}" es de una sola empresa, y {name} trabaja en otra.',
    ),
  },
  KIT_TEMPLATE_OF_OTHER_COMPANY: {
    status: 422,
    detail: text(
      'O modelo "{name}" é de uma só empresa, e só entra em um kit dessa empresa.',
      'The template "{name}" is for one company, and goes only in a kit of that company.',
      'La plantilla "{name}" es de una sola empresa y solo entra en un kit de esa empresa.',
    ),
  },
  KIT_OR_TEMPLATE: {
    status: 422,
    detail: text(
      'Informe um kit (kitId) ou um modelo (template), e só um dos dois.',
      'Give a kit (kitId) or a template (template), and only one of them.',
      'Indique un kit (kitId) o una plantilla (template), y solo uno de los dos.',
    ),
  },
  KIT_SIGNERS_NEEDED: {
    status: 422,
    detail: text(
      'Há documentos para assinar. Indique quem assina com o trabalhador.',
      'There are documents to sign. Say who signs with the worker.',
      'Hay documentos por firmar. Indique quién firma con el trabajador.',
    ),
  },
  KIT_NOTHING_STOPPED: {
    status: 409,
    detail: text(
      'Não há documento parado sob a sua responsabilidade nesta emissão.',
      'This issue has no stopped document that is yours to decide on.',
      'En esta emisión no hay documentos detenidos bajo su responsabilidad.',
    ),
  },
  KIT_NOTHING_TO_CANCEL: {
    status: 409,
    detail: text(
      'Não resta nesta emissão nenhum documento que você possa cancelar.',
      'This issue has no document left that you may cancel.',
      'No queda en esta emisión ningún documento que usted pueda cancelar.',
    ),
  },
});

export const reasons = {
  missing: text(
    'Falta no cadastro: {fields}.',
    'Missing from the record: {fields}.',
    'Falta en el registro: {fields}.',
  ),
  rights: text(
    'Quem emitiu não tem mais acesso a este trabalhador ou a este modelo.',
    'Whoever issued it no longer reaches this worker or this template.',
    'Quien lo emitió ya no tiene acceso a este trabajador o a esta plantilla.',
  ),
  recovered: text(
    'O trabalhador foi excluído durante a emissão, e depois recuperado.',
    'The worker was deleted during the issue, and later recovered.',
    'El trabajador fue eliminado durante la emisión y luego recuperado.',
  ),
  failed: text(
    'Não foi possível gerar o documento, por uma falha nossa. Tente de novo.',
    'The document could not be made, through a fault of ours. Try again.',
    'No se pudo generar el documento, por una falla nuestra. Inténtelo de nuevo.',
  ),
};

export const stoppedNotice: Notice = {
  type: 'kit-issue.stopped',
  topic: 'tasks',
  title: text(
    'Uma emissão tem documentos parados',
    'An issue has stopped documents',
    'Una emisión tiene documentos detenidos',
  ),
  body: text(
    'Documentos parados: {count}. Veja o que falta, corrija e tente de novo.',
    'Documents stopped: {count}. See what is missing, mend it and try again.',
    'Documentos detenidos: {count}. Vea lo que falta, corríjalo e inténtelo de nuevo.',
  ),
};

export const acts = {
  'kit.created': text('Criou um kit', 'Created a kit', 'Creó un kit'),
  'kit.edited': text('Editou um kit', 'Edited a kit', 'Editó un kit'),
  'kit.deleted': text('Excluiu um kit', 'Deleted a kit', 'Eliminó un kit'),
  'kit-issue.started': text(
    'Emitiu um kit ou um modelo',
    'Issued a kit or a template',
    'Emitió un kit o una plantilla',
  ),
  'kit-issue.retried': text(
    'Tentou de novo documentos parados',
    'Retried stopped documents',
    'Reintentó documentos detenidos',
  ),
  'kit-issue.abandoned': text(
    'Desistiu de documentos parados',
    'Gave up stopped documents',
    'Desistió de documentos detenidos',
  ),
  'kit-issue.cancelled': text('Cancelou uma emissão', 'Cancelled an issue', 'Canceló una emisión'),
};

export const words = {
  kits: text('Kits', 'Kits', 'Kits'),
  issues: text('Emissões de kits', 'Issues of kits', 'Emisiones de kits'),
  name: text('Nome', 'Name', 'Nombre'),
  templates: text('Modelos', 'Templates', 'Plantillas'),
  documents: text('Documentos', 'Documents', 'Documentos'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  personalData: text(
    'os documentos de kits emitidos para você, inclusive os que não chegaram a sair; os arquivos estão entre os seus documentos',
    'the documents of kits issued to you, those that never went out included; their files are among your documents',
    'los documentos de kits emitidos para usted, incluidos los que no llegaron a salir; los archivos están entre sus documentos',
  ),
};
