import { text } from '../../../rules/language.ts';

export const acts = {
  'document-type.created': text('Criou um tipo de documento', 'Created a document type', 'Creó un tipo de documento'),
  'document-type.edited': text(
    'Alterou um tipo de documento',
    'Changed a document type',
    'Cambió un tipo de documento',
  ),
  'document-sending.made': text('Enviou documentos', 'Sent documents', 'Envió documentos'),
  'document-sending.reminded': text(
    'Lembrou os pendentes de um envio',
    'Reminded those pending in a sending',
    'Recordó a los pendientes de un envío',
  ),
  'worker-document.filed': text('Arquivou um documento', 'Filed a document', 'Archivó un documento'),
  'worker-document.viewed': text('Abriu um documento', 'Opened a document', 'Abrió un documento'),
  'worker-document.downloaded': text(
    'Abriu ou baixou o arquivo de um documento',
    "Opened or downloaded a document's file",
    'Abrió o descargó el archivo de un documento',
  ),
  'worker-document.evidence-viewed': text(
    'Abriu as evidências de um documento',
    "Opened a document's evidence",
    'Abrió las evidencias de un documento',
  ),
  'worker-document.read': text('Leu um documento', 'Read a document', 'Leyó un documento'),
  'worker-document.acknowledged': text(
    'Deu ciência de um documento',
    'Acknowledged a document',
    'Confirmó un documento',
  ),
  'worker-document.questioned': text('Questionou um documento', 'Questioned a document', 'Cuestionó un documento'),
  'worker-document.answered': text(
    'Respondeu a uma dúvida sobre um documento',
    'Answered a question about a document',
    'Respondió una duda sobre un documento',
  ),
  'worker-document.hidden': text('Ocultou um documento', 'Hid a document', 'Ocultó un documento'),
  'worker-document.shown': text('Exibiu um documento', 'Showed a document', 'Mostró un documento'),
  'worker-document.expiry-changed': text(
    'Alterou o vencimento de um documento',
    "Changed a document's expiry date",
    'Cambió el vencimiento de un documento',
  ),
  'worker-document.superseded': text('Substituiu um documento', 'Superseded a document', 'Sustituyó un documento'),
  'worker-document.viewed-hidden': text(
    'Abriu um documento oculto',
    'Opened a hidden document',
    'Abrió un documento oculto',
  ),
};

export const actsToOwner = {
  'worker-document.viewed': text('Abriu o seu documento', 'Opened your document', 'Abrió su documento'),
  'worker-document.downloaded': text(
    'Abriu ou baixou o arquivo do seu documento',
    "Opened or downloaded your document's file",
    'Abrió o descargó el archivo de su documento',
  ),
  'worker-document.evidence-viewed': text(
    'Abriu as evidências do seu documento',
    'Opened the evidence of your document',
    'Abrió las evidencias de su documento',
  ),
  'worker-document.answered': text('Respondeu à sua dúvida', 'Answered your question', 'Respondió su duda'),
};

export const readings = {
  list: text('Documentos: lista', 'Documents: list', 'Documentos: lista'),
  one: text('Documentos: um documento', 'Documents: one document', 'Documentos: un documento'),
  sendings: text('Envios de documentos', 'Document sendings', 'Envíos de documentos'),
  types: text('Tipos de documento', 'Document types', 'Tipos de documento'),
};

export const fieldNames = {
  name: text('Nome', 'Name', 'Nombre'),
  sensitive: text('Sensível', 'Sensitive', 'Sensible'),
  expires: text('Vence', 'Expires', 'Vence'),
  warningDays: text('Dias de aviso', 'Days of warning', 'Días de aviso'),
  visibleByDefault: text('Visível ao trabalhador', 'Visible to the worker', 'Visible para el trabajador'),
  workerMaySend: text('O trabalhador pode enviar', 'The worker may send it', 'El trabajador puede enviarlo'),
  partOfRecord: text('Faz parte do cadastro', 'Part of the record', 'Forma parte del registro'),
  sharedWithTakers: text('Vai no pacote do tomador', "Goes into the taker's pack", 'Va en el paquete del tomador'),
  retentionYears: text('Guarda mínima, em anos', 'Least years of retention', 'Conservación mínima, en años'),
  enabled: text('Ativo', 'Enabled', 'Activo'),
  documents: text('Documentos', 'Documents', 'Documentos'),
  expiresOn: text('Vencimento', 'Expiry date', 'Vencimiento'),
};
