import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';
import type { DocumentMode, DocumentState } from '../schemas.ts';

export const refuse = refusalsFrom({
  DOCUMENT_TYPE_UNKNOWN: {
    status: 422,
    field: 'typeId',
    detail: text(
      'Este tipo de documento não existe. Escolha outro.',
      'This document type does not exist. Choose another.',
      'Este tipo de documento no existe. Elija otro.',
    ),
  },
  DOCUMENT_TYPE_DISABLED: {
    status: 422,
    field: 'typeId',
    detail: text(
      'O tipo "{name}" está desativado. Escolha outro, ou reative-o em Tipos.',
      'The type "{name}" is disabled. Choose another, or enable it under Types.',
      'El tipo "{name}" está desactivado. Elija otro o reactívelo en Tipos.',
    ),
  },
  DOCUMENT_TYPE_SENSITIVE: {
    status: 403,
    field: 'typeId',
    detail: text(
      '"{name}" é um tipo sensível, e seu perfil não tem acesso a documentos sensíveis.',
      '"{name}" is a sensitive type, and your profile has no access to sensitive documents.',
      '"{name}" es un tipo sensible, y su perfil no tiene acceso a documentos sensibles.',
    ),
  },
  DOCUMENT_TYPE_OF_RECORD: {
    status: 403,
    field: 'typeId',
    detail: text(
      '"{name}" faz parte do cadastro do trabalhador, que seu perfil não vê. Peça ao RH.',
      '"{name}" is part of the worker’s record, which your profile does not see. Ask HR.',
      '"{name}" forma parte del registro del trabajador, que su perfil no ve. Pídalo a RR. HH.',
    ),
  },
  DOCUMENT_TYPE_EXISTS: {
    status: 409,
    field: 'name',
    detail: text(
      'Já existe um tipo com este nome.',
      'There is already a type with this name.',
      'Ya existe un tipo con este nombre.',
    ),
  },
  DOCUMENT_TYPES_LIMITED: {
    status: 403,
    detail: text(
      'Os tipos valem para toda a organização, e seu acesso é limitado a algumas empresas.',
      'Types apply to the whole organisation, and your access is limited to some companies.',
      'Los tipos valen para toda la organización, y su acceso se limita a algunas empresas.',
    ),
  },
  DOCUMENT_TYPE_SIGNED: {
    status: 409,
    field: 'sensitive',
    detail: text(
      'Já há documentos deste tipo enviados para assinatura, então isto não muda mais. Crie outro tipo.',
      'Documents of this type have been sent for signing, so this can no longer change. Create another type.',
      'Ya hay documentos de este tipo enviados para firma, así que esto ya no cambia. Cree otro tipo.',
    ),
  },
  DOCUMENT_RECIPIENT_UNKNOWN: {
    status: 404,
    field: 'recipients',
    detail: text(
      'O {position}º destinatário não existe mais ou está fora do seu acesso. Nada foi enviado.',
      'Recipient no. {position} no longer exists or is beyond your access. Nothing was sent.',
      'El destinatario n.º {position} ya no existe o está fuera de su acceso. No se envió nada.',
    ),
  },
  DOCUMENT_NO_RECIPIENTS: {
    status: 422,
    field: 'recipients',
    detail: text(
      'Não há nenhum trabalhador ativo entre os destinatários escolhidos.',
      'There is no active worker among the chosen recipients.',
      'No hay ningún trabajador activo entre los destinatarios elegidos.',
    ),
  },
  DOCUMENT_TOO_MANY_RECIPIENTS: {
    status: 422,
    field: 'recipients',
    detail: text(
      'Um envio alcança até {most} contratos, e este teria {count}. Divida-o por empresa ou alocação.',
      'A sending reaches up to {most} contracts, and this one would have {count}. Split it by company or allocation.',
      'Un envío llega hasta a {most} contratos, y este tendría {count}. Divídalo por empresa o asignación.',
    ),
  },
  DOCUMENT_ONE_PDF: {
    status: 422,
    field: 'attachmentIds',
    detail: text(
      'Para assinatura, envie um único arquivo, em PDF.',
      'For signing, send a single file, as a PDF.',
      'Para firma, envíe un solo archivo, en PDF.',
    ),
  },
  DOCUMENT_SIGNERS_UNEXPECTED: {
    status: 422,
    field: 'signers',
    detail: text(
      'Só um documento enviado para assinatura tem signatários.',
      'Only a document that is sent for signing has signers.',
      'Solo un documento enviado para firma tiene firmantes.',
    ),
  },
  DOCUMENT_UNREADABLE_FILE: {
    status: 422,
    field: 'attachmentIds',
    detail: text(
      '"{name}" não pode ser lido até o fim no portal. Para pedir ciência, envie PDFs íntegros e sem senha, ou imagens JPEG, PNG ou WebP.',
      '"{name}" cannot be read to the end in the portal. To ask for acknowledgement, send undamaged PDFs with no password, or JPEG, PNG or WebP pictures.',
      '"{name}" no se puede leer hasta el final en el portal. Para pedir confirmación, envíe PDF íntegros y sin contraseña, o imágenes JPEG, PNG o WebP.',
    ),
  },
  DOCUMENT_EXPIRY_REQUIRED: {
    status: 422,
    field: 'expiresOn',
    detail: text(
      'Documentos do tipo "{name}" vencem. Informe a data de vencimento.',
      'Documents of the type "{name}" expire. Give the expiry date.',
      'Los documentos del tipo "{name}" vencen. Indique la fecha de vencimiento.',
    ),
  },
  DOCUMENT_EXPIRY_UNEXPECTED: {
    status: 422,
    field: 'expiresOn',
    detail: text(
      'Documentos do tipo "{name}" não vencem. Tire a data, ou altere o tipo em Tipos.',
      'Documents of the type "{name}" do not expire. Remove the date, or change the type under Types.',
      'Los documentos del tipo "{name}" no vencen. Quite la fecha o cambie el tipo en Tipos.',
    ),
  },
  DOCUMENT_SIGNERS_SEE_IT: {
    status: 409,
    detail: text(
      '"{title}" é para assinatura: só pode ser ocultado depois de cancelado, e se o trabalhador não o assinou.',
      '"{title}" is for signing: it can be hidden only once cancelled, and if the worker has not signed it.',
      '"{title}" es para firma: solo puede ocultarse una vez cancelado, y si el trabajador no lo firmó.',
    ),
  },
  DOCUMENT_STATE: {
    status: 409,
    detail: text(
      'Isto não é possível agora: o documento está como "{state}".',
      'This cannot be done now: the document is "{state}".',
      'Esto no es posible ahora: el documento está como "{state}".',
    ),
  },
  DOCUMENT_NOT_TO_ACKNOWLEDGE: {
    status: 409,
    detail: text(
      'Este documento não pede ciência.',
      'This document does not ask for acknowledgement.',
      'Este documento no pide confirmación.',
    ),
  },
  DOCUMENT_NOT_READ: {
    status: 409,
    detail: text(
      'Leia o documento até o fim antes de dar ciência.',
      'Read the document to the end before acknowledging it.',
      'Lea el documento hasta el final antes de confirmarlo.',
    ),
  },
  DOCUMENT_DIFFERS: {
    status: 409,
    detail: text(
      'O documento que você leu não é este. Abra-o de novo.',
      'The document that you read is not this one. Open it again.',
      'El documento que leyó no es este. Ábralo de nuevo.',
    ),
  },
  DOCUMENT_SUPERSEDED: {
    status: 409,
    detail: text(
      'Este documento já foi substituído. Abra a versão mais nova.',
      'This document has been superseded. Open the newer version.',
      'Este documento ya fue sustituido. Abra la versión más nueva.',
    ),
  },
  DOCUMENT_SIGNED: {
    status: 403,
    detail: text(
      'Só o administrador principal pode substituir um documento assinado.',
      'Only the main administrator may supersede a signed document.',
      'Solo el administrador principal puede sustituir un documento firmado.',
    ),
  },
  DOCUMENT_NOT_THE_SENDER: {
    status: 403,
    detail: text(
      'Um gestor só substitui os documentos que ele mesmo enviou. Peça ao RH.',
      'A manager may supersede only the documents that they sent. Ask HR.',
      'Un gestor solo sustituye los documentos que él mismo envió. Pídalo a RR. HH.',
    ),
  },
  DOCUMENT_OWN: {
    status: 403,
    detail: text(
      'Este documento é seu. Peça a outra pessoa do RH.',
      'This document is your own. Ask someone else in HR.',
      'Este documento es suyo. Pídalo a otra persona de RR. HH.',
    ),
  },
  DOCUMENT_NOBODY_TO_REMIND: {
    status: 409,
    detail: text(
      'Não há ninguém a lembrar: quem está pendente já recebeu um lembrete hoje.',
      'There is nobody to remind: whoever is pending has already had a reminder today.',
      'No hay a quién recordar: quien está pendiente ya recibió un recordatorio hoy.',
    ),
  },
  DOCUMENT_FILE_LOST: {
    status: 404,
    detail: text(
      'Arquivo não encontrado: "{name}" não está mais no armazenamento. Avise quem administra o portal.',
      'File not found: "{name}" is no longer in the store. Tell whoever runs the portal.',
      'Archivo no encontrado: "{name}" ya no está en el almacenamiento. Avise a quien administra el portal.',
    ),
  },
});

export const stateNames: Record<DocumentState, Text> = {
  pending: text('Pendente', 'Pending', 'Pendiente'),
  review: text('A revisar', 'To review', 'Por revisar'),
  answered: text('Respondido', 'Answered', 'Respondido'),
  approved: text('Aprovado', 'Approved', 'Aprobado'),
  refused: text('Assinatura recusada', 'Signature refused', 'Firma rechazada'),
  cancelled: text('Cancelado', 'Cancelled', 'Cancelado'),
};

/** For an evidence bundle's index, which is in Portuguese. */
export const bundleStatuses: Record<DocumentMode, { pending: string; approved: string }> = {
  read: { pending: 'Não lido', approved: 'Lido' },
  acknowledge: { pending: 'Aguardando ciência', approved: 'Ciente' },
  sign: { pending: 'Aguardando assinaturas', approved: 'Assinado' },
  filed: { pending: 'Pendente', approved: 'Arquivado' },
};

const topic = 'documents';

export const documentNotices = {
  received: {
    type: 'worker-document.received',
    topic,
    title: text('Novo documento', 'New document', 'Nuevo documento'),
    body: text('Você recebeu: {title}.', 'You have received: {title}.', 'Usted recibió: {title}.'),
  },
  reminder: {
    type: 'worker-document.reminder',
    topic,
    title: text('Documento pendente', 'Pending document', 'Documento pendiente'),
    body: text('Ainda espera por você: {title}.', 'Still waiting for you: {title}.', 'Aún le espera: {title}.'),
  },
  questioned: {
    type: 'worker-document.questioned',
    topic,
    title: text('Dúvida sobre um documento', 'Question about a document', 'Duda sobre un documento'),
    body: text('{name} questionou: {title}.', '{name} has questioned: {title}.', '{name} cuestionó: {title}.'),
  },
  answered: {
    type: 'worker-document.answered',
    topic,
    title: text('Sua dúvida foi respondida', 'Your question was answered', 'Su duda fue respondida'),
    body: text('Veja a resposta sobre: {title}.', 'See the answer about: {title}.', 'Vea la respuesta sobre: {title}.'),
  },
  expiring: {
    type: 'worker-document.expiring',
    topic,
    title: text('Vencimento de documento', 'Document expiry', 'Vencimiento de documento'),
    body: text(
      'Válido até {date}: {title}. Fale com o RH sobre a renovação.',
      'Valid until {date}: {title}. Talk to HR about renewing it.',
      'Válido hasta el {date}: {title}. Hable con RR. HH. sobre la renovación.',
    ),
  },
  expiringForStaff: {
    type: 'worker-documents.expiring',
    topic,
    title: text('Documentos a vencer', 'Documents about to expire', 'Documentos por vencer'),
    body: text(
      'Documentos que entraram no prazo de aviso: {count}.',
      'Documents that have entered their warning period: {count}.',
      'Documentos que entraron en el plazo de aviso: {count}.',
    ),
  },
} satisfies Record<string, Notice>;

export const words = {
  confidential: text('um documento reservado', 'a confidential document', 'un documento reservado'),
  several: text('documentos da empresa', 'documents from your employer', 'documentos de la empresa'),
  one: text('Documento de trabalhador', "Worker's document", 'Documento de trabajador'),
  documents: text('Documentos do trabalhador', "Worker's documents", 'Documentos del trabajador'),
  many: text('{count} documentos', '{count} documents', '{count} documentos'),
  people: text('{count} pessoas', '{count} people', '{count} personas'),
  terminated: text('desligamento em {day}', 'termination on {day}', 'baja el {day}'),
  loseUnit: text(
    'Documentos de trabalhadores que perdem esta referência até a recuperação: {count}.',
    "Workers' documents that lose this link until it is recovered: {count}.",
    'Documentos de trabajadores que pierden esta referencia hasta la recuperación: {count}.',
  ),
  personalData: text(
    'os documentos da sua pasta, com os arquivos, e quando você os leu e aceitou',
    'the documents in your file, with their files, and when you read and accepted them',
    'los documentos de su carpeta, con sus archivos, y cuándo los leyó y aceptó',
  ),
};
