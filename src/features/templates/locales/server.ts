import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  TEMPLATE_UNKNOWN: {
    status: 422,
    detail: text(
      'Um dos modelos não existe ou está fora do seu acesso.',
      'One of the templates does not exist or is beyond your access.',
      'Una de las plantillas no existe o está fuera de su acceso.',
    ),
  },
  TEMPLATE_CHANGED: {
    status: 409,
    detail: text(
      'Alguém salvou a versão {version} depois que você abriu o modelo, e nada foi salvo. Copie suas alterações e abra-o de novo.',
      'Someone saved version {version} after you opened the template, and nothing was saved. Copy your changes and open it again.',
      'Alguien guardó la versión {version} después de que usted abrió la plantilla y no se guardó nada. Copie sus cambios y ábrala de nuevo.',
    ),
  },
  TEMPLATE_ARCHIVED: {
    status: 409,
    detail: text(
      'O modelo "{name}" está arquivado. Reative-o primeiro.',
      'The template "{name}" is archived. Restore it first.',
      'La plantilla "{name}" está archivada. Reactívela primero.',
    ),
  },
  TEMPLATE_SHARED: {
    status: 403,
    field: 'companyId',
    detail: text(
      'Só quem tem acesso a todas as empresas cria ou altera um modelo que vale para todas. Use um modelo de uma empresa sua.',
      'Only someone who reaches every company creates or changes a template that serves them all. Use a template of a company of yours.',
      'Solo quien accede a todas las empresas crea o cambia una plantilla que sirve para todas. Use una plantilla de una empresa suya.',
    ),
  },
  TEMPLATE_FIELD_UNKNOWN: {
    status: 422,
    detail: text(
      'O modelo usa um campo que não existe: {fields}. Retire-o, ou crie-o entre os campos preenchidos na emissão.',
      'The template uses a field that does not exist: {fields}. Take it out, or add it to the fields typed when issuing.',
      'La plantilla usa un campo que no existe: {fields}. Quítelo o créelo entre los campos completados al emitir.',
    ),
  },
  TEMPLATE_FIELD_OFF_PAGE: {
    status: 422,
    detail: text(
      'O campo {field} está fora da página {page}, ou essa página não existe. Reposicione-o ou retire-o.',
      'The field {field} is outside page {page}, or there is no such page. Move it or take it out.',
      'El campo {field} está fuera de la página {page}, o esa página no existe. Muévalo o quítelo.',
    ),
  },
  TEMPLATE_FIELDS_GUARDED: {
    status: 403,
    detail: text(
      'O modelo "{name}" traz dados que o seu perfil não pode ver. Falta a permissão: {permissions}.',
      'The template "{name}" holds data that your profile may not see. It lacks the permission: {permissions}.',
      'La plantilla "{name}" trae datos que su perfil no puede ver. Falta el permiso: {permissions}.',
    ),
  },
  TEMPLATE_FILE_UNKNOWN: {
    status: 422,
    detail: text(
      'O PDF não está mais disponível. Envie-o de novo.',
      'The PDF is no longer there. Upload it again.',
      'El PDF ya no está disponible. Envíelo de nuevo.',
    ),
  },
  TEMPLATE_PDF_SIGNED: {
    status: 422,
    detail: text(
      '"{file}" já tem assinatura digital, que deixaria de valer se os campos fossem preenchidos. Envie o PDF sem assinatura.',
      '"{file}" already has a digital signature, which filling it in would break. Upload the unsigned PDF.',
      '"{file}" ya tiene firma digital, que dejaría de valer al completar los campos. Envíe el PDF sin firma.',
    ),
  },
  TEMPLATE_PDF_UNUSABLE: {
    status: 422,
    detail: text(
      'Não é possível escrever sobre as páginas de "{file}". Imprima-o como PDF e envie a cópia.',
      'The pages of "{file}" cannot be written on. Print it to PDF and upload the copy.',
      'No es posible escribir sobre las páginas de "{file}". Imprímalo como PDF y envíe la copia.',
    ),
  },
  TEMPLATE_ANSWER_MISSING: {
    status: 422,
    detail: text('Preencha o campo "{label}".', 'Fill in the field "{label}".', 'Complete el campo "{label}".'),
  },
  TEMPLATE_ANSWER_INVALID: {
    status: 422,
    detail: text(
      'O campo "{label}" pede {wanted}.',
      'The field "{label}" takes {wanted}.',
      'El campo "{label}" pide {wanted}.',
    ),
  },
  TEMPLATE_VALUES_MISSING: {
    status: 422,
    detail: text('Falta preencher: {fields}.', 'These have no value: {fields}.', 'Falta completar: {fields}.'),
  },
  TEMPLATE_VALUE_TOO_LONG: {
    status: 422,
    detail: text(
      'Não cabe no espaço marcado no PDF, nem em letra menor: {fields}. Aumente o espaço no modelo.',
      'Too long for the space marked on the PDF, even in smaller type: {fields}. Enlarge the space in the template.',
      'No cabe en el espacio marcado en el PDF, ni con letra menor: {fields}. Amplíe el espacio en la plantilla.',
    ),
  },
  TEMPLATE_OTHER_COMPANY: {
    status: 422,
    detail: text(
      'O modelo "{name}" é de outra empresa.',
      'The template "{name}" belongs to another company.',
      'La plantilla "{name}" es de otra empresa.',
    ),
  },
});

export const wanted = {
  text: text('um texto', 'a text', 'un texto'),
  date: text('uma data válida', 'a valid date', 'una fecha válida'),
  money: text('um valor em dinheiro, sem sinal', 'an amount of money, with no sign', 'un importe, sin signo'),
};

export const words = {
  templates: text('Modelos de documento', 'Document templates', 'Plantillas de documentos'),
  copy: text('{name} (cópia)', '{name} (copy)', '{name} (copia)'),
  name: text('Nome', 'Name', 'Nombre'),
  version: text('Versão', 'Version', 'Versión'),
  type: text('Tipo de documento', 'Document type', 'Tipo de documento'),
  mode: text('O trabalhador deve', 'The worker must', 'El trabajador debe'),
  company: text('Empresa', 'Company', 'Empresa'),
  everyCompany: text('Todas', 'All', 'Todas'),
  needsLegalReview: text('Aguarda revisão jurídica', 'Awaits legal review', 'Espera revisión jurídica'),
};

export const modeNames = {
  read: text('Ler', 'Read', 'Leer'),
  acknowledge: text('Dar ciência', 'Acknowledge', 'Confirmar'),
  sign: text('Assinar', 'Sign', 'Firmar'),
  filed: text('Nada: só arquivar', 'Nothing: only file it', 'Nada: solo archivar'),
};

export const acts = {
  'template.created': text('Criou um modelo', 'Created a template', 'Creó una plantilla'),
  'template.edited': text('Editou um modelo', 'Edited a template', 'Editó una plantilla'),
  'template.archived': text('Arquivou um modelo', 'Archived a template', 'Archivó una plantilla'),
  'template.restored': text('Reativou um modelo', 'Restored a template', 'Reactivó una plantilla'),
  'template.previewed': text(
    'Viu a prévia de um modelo com os dados de um trabalhador',
    "Previewed a template with a worker's data",
    'Vio una plantilla con los datos de un trabajador',
  ),
};
