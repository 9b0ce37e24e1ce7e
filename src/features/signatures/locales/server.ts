import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { CodeNotice, Notice } from '../../notifications/server/index.ts';
import type { Capacity, FactorKind, SignatureState, SignerState } from '../schemas.ts';

export const refuse = refusalsFrom({
  SIGNATURES_NOT_ENABLED: {
    status: 409,
    detail: text(
      'A assinatura eletrônica não está ativada para esta organização.',
      'Electronic signatures are not switched on for this organisation.',
      'La firma electrónica no está activada para esta organización.',
    ),
  },
  SIGNERS_TOO_FEW: {
    status: 422,
    field: 'signers',
    detail: text(
      'Indique de 1 a 3 signatários além do trabalhador.',
      'Name 1 to 3 signers besides the worker.',
      'Indique de 1 a 3 firmantes además del trabajador.',
    ),
  },
  SIGNER_UNKNOWN: {
    status: 422,
    field: 'signers',
    detail: text(
      'Um dos signatários não existe mais ou está fora do seu acesso.',
      'One of the signers no longer exists or is beyond your access.',
      'Uno de los firmantes ya no existe o está fuera de su acceso.',
    ),
  },
  SIGNER_CANNOT_SIGN: {
    status: 422,
    field: 'signers',
    detail: text(
      '{name} não pode assinar: saiu, está com o acesso bloqueado ou não tem a permissão. Escolha outra pessoa.',
      '{name} cannot sign: they have left, are blocked or lack the permission. Choose someone else.',
      '{name} no puede firmar: se fue, tiene el acceso bloqueado o le falta el permiso. Elija a otra persona.',
    ),
  },
  SIGNER_REPEATED: {
    status: 422,
    field: 'signers',
    detail: text(
      '{name} aparece duas vezes entre os signatários. Cada CPF assina uma vez, e o trabalhador já é um deles.',
      '{name} is among the signers twice. Each CPF signs once, and the worker is already one of them.',
      '{name} aparece dos veces entre los firmantes. Cada CPF firma una vez, y el trabajador ya es uno de ellos.',
    ),
  },
  SIGNER_NOT_AN_OUTSIDER: {
    status: 422,
    field: 'signers',
    detail: text(
      'O CPF de {name} é de uma pessoa da organização. Escolha-a na lista, para que assine com o próprio acesso.',
      'The CPF given for {name} belongs to someone in the organisation. Choose them from the list, so that they sign with their own login.',
      'El CPF de {name} es de una persona de la organización. Elíjala en la lista, para que firme con su propio acceso.',
    ),
  },
  SIGNER_NO_MANAGER: {
    status: 422,
    field: 'signers',
    detail: text(
      '{name} não tem gestor. Defina um, ou escolha outro signatário.',
      '{name} has no manager. Set one, or choose another signer.',
      '{name} no tiene gestor. Defina uno, o elija otro firmante.',
    ),
  },
  SIGNER_NOT_REPLACEABLE: {
    status: 409,
    detail: text(
      '{name} não pode ser substituído. Só se substitui quem ainda não assinou e é externo ou já não tem acesso; o trabalhador, nunca.',
      '{name} cannot be replaced. Only someone who has not signed, and is an outsider or has lost access, can be; the worker never can.',
      'No se puede sustituir a {name}. Solo a quien aún no firmó y es externo o ya no tiene acceso; al trabajador, nunca.',
    ),
  },
  SIGNATURE_STATE: {
    status: 409,
    detail: text(
      'Isto não é possível. Situação do documento: {state}.',
      'This cannot be done. The document’s status: {state}.',
      'Esto no es posible. Situación del documento: {state}.',
    ),
  },
  SIGNATURE_ALREADY_GIVEN: {
    status: 409,
    detail: text(
      'A parte de {name} em “{title}” já foi resolvida.',
      '{name}’s part in “{title}” is already settled.',
      'La parte de {name} en «{title}» ya está resuelta.',
    ),
  },
  SIGNATURE_NOT_OPENED: {
    status: 409,
    detail: text(
      'Abra o documento antes de registrar a leitura.',
      'Open the document before recording that it was read.',
      'Abra el documento antes de registrar la lectura.',
    ),
  },
  SIGNATURE_NOT_READ: {
    status: 409,
    detail: text(
      'É preciso ler todo o documento antes de assinar: “{title}”.',
      'You must read the whole document before signing: “{title}”.',
      'Debe leer todo el documento antes de firmar: «{title}».',
    ),
  },
  SIGNATURE_CONSENT_OUTDATED: {
    status: 409,
    detail: text(
      'O termo de aceite mudou. Atualize a página, leia-o e assine de novo.',
      'The consent text has changed. Reload the page, read it and sign again.',
      'El texto de aceptación cambió. Actualice la página, léalo y firme de nuevo.',
    ),
  },
  SIGNATURE_FACTOR_UNAVAILABLE: {
    status: 422,
    field: 'factor',
    detail: text(
      'Esta forma de confirmação não está disponível para você. Atualize a página e use uma das oferecidas.',
      'This way of confirming is not open to you. Reload the page and use one of those offered.',
      'Esta forma de confirmación no está disponible para usted. Actualice la página y use una de las ofrecidas.',
    ),
  },
  SIGNATURE_WRONG_CODE: {
    status: 422,
    field: 'secret',
    detail: text(
      'Código incorreto, vencido ou pedido para outros documentos. Nada foi assinado.',
      'The code is wrong, has expired or was asked for other documents. Nothing was signed.',
      'Código incorrecto, vencido o pedido para otros documentos. No se firmó nada.',
    ),
  },
  SIGNATURE_WRONG_PASSWORD: {
    status: 422,
    field: 'secret',
    detail: text(
      'Senha inválida. Nada foi assinado.',
      'Wrong password. Nothing was signed.',
      'Contraseña incorrecta. No se firmó nada.',
    ),
  },
  SIGNATURE_TOO_MANY_CODES: {
    status: 429,
    detail: text(
      'Você pediu muitos códigos. Use o último que chegou, ou tente mais tarde.',
      'You have asked for too many codes. Use the last one that came, or try later.',
      'Pidió demasiados códigos. Use el último que llegó, o inténtelo más tarde.',
    ),
  },
  SIGNATURE_OWN_DOCUMENT: {
    status: 403,
    detail: text(
      'Este documento é seu. Outra pessoa do RH precisa fazer isto.',
      'This document is your own. Someone else in HR must do this.',
      'Este documento es suyo. Otra persona de RR. HH. debe hacerlo.',
    ),
  },
  SIGNATURE_NOT_THE_SENDER: {
    status: 403,
    detail: text(
      'Só quem enviou o documento, ou o RH, pode fazer isto.',
      'Only whoever sent the document, or HR, may do this.',
      'Solo quien envió el documento, o RR. HH., puede hacerlo.',
    ),
  },
  SIGNATURE_REMINDED_TODAY: {
    status: 409,
    detail: text(
      'Quem falta assinar já foi lembrado hoje.',
      'Those who have yet to sign were already reminded today.',
      'Quienes faltan por firmar ya recibieron un recordatorio hoy.',
    ),
  },
  SIGNATURE_WITNESSES: {
    status: 422,
    field: 'witnesses',
    detail: text(
      'As testemunhas devem ser duas pessoas diferentes, e nenhuma pode ser o trabalhador.',
      'The witnesses must be two different people, and neither may be the worker.',
      'Los testigos deben ser dos personas distintas, y ninguno puede ser el trabajador.',
    ),
  },
  SIGNATURE_SEAL_NOT_FAILED: {
    status: 409,
    detail: text(
      'Este documento não tem um selo com falha para refazer.',
      'This document has no failed seal to try again.',
      'Este documento no tiene un sello fallido que rehacer.',
    ),
  },
  SIGNATURE_NOT_SEALED: {
    status: 409,
    detail: text(
      'A via selada fica pronta pouco depois da última assinatura.',
      'The sealed copy is ready shortly after the last signature.',
      'La copia sellada queda lista poco después de la última firma.',
    ),
  },
  SIGNATURE_FILE_LOST: {
    status: 404,
    detail: text(
      'Arquivo não encontrado. Avise quem administra o portal.',
      'File not found. Tell whoever runs the portal.',
      'Archivo no encontrado. Avise a quien administra el portal.',
    ),
  },
});

// Text messages have no accents, which would halve what one can hold.
export const signingCodeNotice: CodeNotice = {
  type: 'signing-code',
  title: text('Seu código para assinar', 'Your code for signing', 'Su código para firmar'),
  body: text(
    'O código {code} confirma a sua assinatura (documentos: {documents}) e vale por {minutes} minutos. Não o informe a ninguém, nem ao RH.',
    'The code {code} confirms your signature (documents: {documents}) and lasts {minutes} minutes. Tell it to nobody, not even HR.',
    'El código {code} confirma su firma (documentos: {documents}) y vale por {minutes} minutos. No se lo diga a nadie, ni a RR. HH.',
  ),
  brief: text(
    'Cracha: {code} confirma a sua assinatura. Nao informe a ninguem, nem ao RH.',
    'Cracha: {code} confirms your signature. Tell it to nobody, not even HR.',
    'Cracha: {code} confirma su firma. No se lo diga a nadie, ni a RR. HH.',
  ),
};

export const signatureNotices = {
  turn: {
    type: 'signature.turn',
    topic: 'documents',
    title: text('Documento para assinar', 'A document to sign', 'Documento para firmar'),
    body: text(
      '“{title}” espera a sua assinatura.',
      '“{title}” is waiting for your signature.',
      '«{title}» espera su firma.',
    ),
  },
  reminder: {
    type: 'signature.reminder',
    topic: 'documents',
    title: text('Falta a sua assinatura', 'Your signature is still missing', 'Falta su firma'),
    body: text(
      '“{title}” ainda espera a sua assinatura.',
      '“{title}” is still waiting for your signature.',
      '«{title}» aún espera su firma.',
    ),
  },
  copy: {
    type: 'signature.copy',
    topic: 'documents',
    title: text('Sua via está pronta', 'Your copy is ready', 'Su copia está lista'),
    body: text(
      '“{title}” foi concluído e selado. Baixe a sua via.',
      '“{title}” is complete and sealed. Download your copy.',
      '«{title}» se concluyó y se selló. Descargue su copia.',
    ),
  },
  cancelled: {
    type: 'signature.cancelled',
    topic: 'documents',
    title: text('Assinatura cancelada', 'Signing cancelled', 'Firma cancelada'),
    body: text(
      '“{title}”, que você assinou, foi cancelado antes da conclusão.',
      '“{title}”, which you signed, was cancelled before it was complete.',
      '«{title}», que usted firmó, se canceló antes de concluirse.',
    ),
  },
  replaced: {
    type: 'signature.signer-replaced',
    topic: 'documents',
    title: text('Um signatário mudou', 'A signer has changed', 'Un firmante cambió'),
    body: text(
      'Em “{title}”, que você assinou, {name} assinará no lugar de {former}.',
      'In “{title}”, which you signed, {name} will sign in place of {former}.',
      'En «{title}», que usted firmó, {name} firmará en lugar de {former}.',
    ),
  },
  attested: {
    type: 'signature.attested',
    topic: 'documents',
    title: text(
      'O RH fez um registro no seu documento',
      'HR made a record on your document',
      'RR. HH. hizo un registro en su documento',
    ),
    body: text(
      '“{title}”: {what}. Se não foi assim, fale com o RH.',
      '“{title}”: {what}. If that is not what happened, tell HR.',
      '«{title}»: {what}. Si no fue así, avise a RR. HH.',
    ),
  },
  sentBack: {
    type: 'signature.sent-back',
    topic: 'tasks',
    title: text('Documento devolvido', 'A document was sent back', 'Documento devuelto'),
    body: text(
      '{name} devolveu “{title}” sem assinar.',
      '{name} sent “{title}” back unsigned.',
      '{name} devolvió «{title}» sin firmar.',
    ),
  },
  sealFailed: {
    type: 'signature.seal-failed',
    topic: 'tasks',
    title: text('Falha ao selar um documento', 'A document could not be sealed', 'Fallo al sellar un documento'),
    body: text(
      'As assinaturas de “{title}” estão guardadas. Tente selar de novo.',
      'The signatures of “{title}” are kept. Try the seal again.',
      'Las firmas de «{title}» están guardadas. Intente sellar de nuevo.',
    ),
  },
} satisfies Record<string, Notice>;

export const acts = {
  'signature.requested': text('Pediu assinaturas', 'Asked for signatures', 'Pidió firmas'),
  'signature.opened': text(
    'Abriu um documento para assinar',
    'Opened a document to sign',
    'Abrió un documento para firmar',
  ),
  'signature.read': text(
    'Leu um documento até o fim',
    'Read a document to the end',
    'Leyó un documento hasta el final',
  ),
  'signature.code-sent': text(
    'Pediu um código para assinar',
    'Asked for a code to sign',
    'Pidió un código para firmar',
  ),
  'signature.signed': text('Assinou um documento', 'Signed a document', 'Firmó un documento'),
  'signature.sent-back': text(
    'Devolveu um documento sem assinar',
    'Sent a document back unsigned',
    'Devolvió un documento sin firmar',
  ),
  'signature.reminded': text('Lembrou os signatários', 'Reminded the signers', 'Envió un recordatorio a los firmantes'),
  'signature.cancelled': text(
    'Cancelou um pedido de assinatura',
    'Cancelled a signature request',
    'Canceló un pedido de firma',
  ),
  'signature.signer-replaced': text('Substituiu um signatário', 'Replaced a signer', 'Sustituyó a un firmante'),
  'signature.paper-attached': text(
    'Anexou uma via assinada em papel',
    'Attached a signed paper copy',
    'Adjuntó una copia firmada en papel',
  ),
  'signature.refusal-recorded': text(
    'Registrou uma recusa testemunhada',
    'Recorded a witnessed refusal',
    'Registró un rechazo ante testigos',
  ),
  'signature.sealed': text('Selou um documento assinado', 'Sealed a signed document', 'Selló un documento firmado'),
  'signature.seal-retried': text(
    'Pediu de novo o selo de um documento',
    'Asked again for a document’s seal',
    'Pidió de nuevo el sello de un documento',
  ),
  'signature.downloaded': text(
    'Baixou um arquivo de assinatura',
    'Downloaded a file of a signature request',
    'Descargó un archivo de un pedido de firma',
  ),
  'signature.evidence-read': text(
    'Consultou as evidências de uma assinatura',
    'Read the evidence of a signature',
    'Consultó las evidencias de una firma',
  ),
};

export const stateNames: Record<SignatureState, Text> = {
  pending: text('Aguardando assinaturas', 'Awaiting signatures', 'Esperando firmas'),
  approved: text('Assinado por todos', 'Signed by all', 'Firmado por todos'),
  review: text('Devolvido para revisão', 'Sent back for review', 'Devuelto para revisión'),
  refused: text(
    'Concluído com recusa testemunhada',
    'Closed with a witnessed refusal',
    'Concluido con rechazo ante testigos',
  ),
  cancelled: text('Cancelado', 'Cancelled', 'Cancelado'),
};

export const signerStateNames: Record<SignerState, Text> = {
  waiting: text('Ainda não assinou', 'Has not signed yet', 'Aún no firmó'),
  pending: text('Ainda não assinou', 'Has not signed yet', 'Aún no firmó'),
  signed: text('Assinou', 'Signed', 'Firmó'),
  'sent-back': text('Devolveu sem assinar', 'Sent it back unsigned', 'Devolvió sin firmar'),
  paper: text('Assinou em papel', 'Signed on paper', 'Firmó en papel'),
  refused: text(
    'Recusou-se a assinar, diante de testemunhas',
    'Refused to sign, before witnesses',
    'Se negó a firmar, ante testigos',
  ),
  replaced: text('Substituído', 'Replaced', 'Sustituido'),
};

export const capacityNames: Record<Capacity, Text> = {
  worker: text('Trabalhador', 'Worker', 'Trabajador'),
  employer: text('Empregador', 'Employer', 'Empleador'),
  manager: text('Gestor', 'Manager', 'Gestor'),
  witness: text('Testemunha', 'Witness', 'Testigo'),
  guardian: text('Responsável legal', 'Legal guardian', 'Representante legal'),
  party: text('Parte', 'Party', 'Parte'),
};

export const factorNames: Record<FactorKind, Text> = {
  authenticator: text(
    'Código do aplicativo autenticador',
    'Authenticator code',
    'Código de la aplicación de autenticación',
  ),
  email: text('Código enviado por e-mail', 'Code sent by e-mail', 'Código enviado por correo'),
  sms: text('Código enviado por SMS', 'Code sent by text message', 'Código enviado por SMS'),
  password: text('Senha do portal', 'Portal password', 'Contraseña del portal'),
  'access-code': text(
    'Código de acesso do convite',
    'The invitation’s access code',
    'Código de acceso de la invitación',
  ),
};

export const words = {
  confidential: text('Documento reservado', 'Confidential document', 'Documento reservado'),
  section: text('Assinaturas', 'Signatures', 'Firmas'),
  counted: text('Pedidos de assinatura', 'Signature requests', 'Pedidos de firma'),
  signer: text('Signatário', 'Signer', 'Firmante'),
  level: text('Nível', 'Level', 'Nivel'),
  simple: text('Simples', 'Simple', 'Simple'),
  advanced: text('Avançada', 'Advanced', 'Avanzada'),
  factor: text('Confirmação', 'Confirmed by', 'Confirmación'),
  file: text('Arquivo', 'File', 'Archivo'),
  original: text('Original', 'Original', 'Original'),
  sealed: text('Via selada', 'Sealed copy', 'Copia sellada'),
  paper: text('Via em papel', 'Paper copy', 'Copia en papel'),
  replaced: text('Substituído por outro documento', 'Replaced by another document', 'Sustituido por otro documento'),
  inCapacity: text('{act} ({capacity})', '{act} ({capacity})', '{act} ({capacity})'),
  ownList: text('Os documentos para assinar', 'The documents to sign', 'Los documentos para firmar'),
  followedList: text('Os pedidos de assinatura', 'The signature requests', 'Los pedidos de firma'),
  personalData: text(
    'os documentos que pediram a sua assinatura, o que você fez em cada um e as suas vias',
    'the documents that you were asked to sign, what you did with each, and your copies',
    'los documentos que pidieron su firma, lo que hizo en cada uno y sus copias',
  ),
};
