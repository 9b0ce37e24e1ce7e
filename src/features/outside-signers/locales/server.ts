import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  PRIVACY_PENDING: {
    status: 403,
    detail: text(
      'Leia e aceite a política de privacidade antes de continuar.',
      'Read and accept the privacy policy before going on.',
      'Lea y acepte la política de privacidad antes de continuar.',
    ),
  },
  INVITATION_NOT_CALLED: {
    status: 409,
    detail: text(
      'Este signatário não tem o que abrir: a vez dele ainda não chegou, ou a assinatura foi cancelada.',
      'This signer has nothing to open: their turn has not come, or signing was cancelled.',
      'Este firmante no tiene nada que abrir: aún no es su turno o la firma se canceló.',
    ),
  },
  INVITATION_OUT_OF_REACH: {
    status: 403,
    detail: text(
      'O link deste signatário abre documentos que você não pode gerenciar, ou um documento seu. Peça a outra pessoa do RH.',
      "This signer's link opens documents that you may not manage, or one of your own. Ask someone else in HR.",
      'El enlace de este firmante abre documentos que usted no puede gestionar, o uno suyo. Pídalo a otra persona de RR. HH.',
    ),
  },
  INVITATION_UNREACHABLE: {
    status: 409,
    detail: text(
      'Nada foi enviado: o signatário não tem e-mail nem celular por um canal configurado. Entregue o link e o código em mãos.',
      'Nothing was sent: the signer has no e-mail or phone on a channel that is set up. Hand the link and the code over.',
      'No se envió nada: el firmante no tiene correo ni celular en un canal configurado. Entregue el enlace y el código en mano.',
    ),
  },
  INVITATION_SENT_TOO_OFTEN: {
    status: 429,
    detail: text(
      'Este convite já foi reenviado 5 vezes na última hora. Aguarde para reenviar.',
      'This invitation has been sent again 5 times in the last hour. Wait before sending another.',
      'Esta invitación ya se reenvió 5 veces en la última hora. Espere para reenviarla.',
    ),
  },
});

// They name no document and no worker, since an address may be mistyped.
export const letters = {
  turn: {
    type: 'outside-signer.turn',
    title: text('Documento para assinar', 'A document to sign', 'Documento para firmar'),
    body: text(
      '{customer} pede a sua assinatura eletrônica. Abra o link para ler e assinar.',
      '{customer} asks for your electronic signature. Open the link to read and sign.',
      '{customer} solicita su firma electrónica. Abra el enlace para leer y firmar.',
    ),
  },
  reminder: {
    type: 'outside-signer.reminder',
    title: text('Falta a sua assinatura', 'Your signature is still missing', 'Falta su firma'),
    body: text(
      '{customer} ainda espera a sua assinatura eletrônica. Abra o link para ler e assinar.',
      '{customer} is still waiting for your electronic signature. Open the link to read and sign.',
      '{customer} aún espera su firma electrónica. Abra el enlace para leer y firmar.',
    ),
  },
  copy: {
    type: 'outside-signer.copy',
    title: text('Sua via está pronta', 'Your copy is ready', 'Su copia está lista'),
    body: text(
      'O documento de {customer} foi concluído e selado. Abra o link, baixe a sua via e guarde-a.',
      'The document from {customer} is complete and sealed. Open the link, download your copy and keep it.',
      'El documento de {customer} se concluyó y se selló. Abra el enlace, descargue su copia y guárdela.',
    ),
  },
  again: {
    type: 'outside-signer.again',
    title: text('Novo link para os seus documentos', 'A new link to your documents', 'Nuevo enlace a sus documentos'),
    body: text(
      '{customer} enviou um novo link para os documentos de que você é signatário. Os anteriores deixaram de valer.',
      '{customer} has sent a new link to the documents that you are a signer of. Earlier ones no longer work.',
      '{customer} envió un nuevo enlace a los documentos de los que usted es firmante. Los anteriores ya no valen.',
    ),
  },
};

export const handOverNotice = {
  type: 'outside-signer.unreachable',
  topic: 'documents' as const,
  title: text('Um signatário precisa do link', 'A signer needs their link', 'Un firmante necesita su enlace'),
  body: text(
    'Não há e-mail nem SMS que chegue a {name}. O link e o código precisam ser entregues em mãos.',
    'No e-mail or text message can reach {name}. The link and the code have to be handed over.',
    'Ningún correo ni SMS puede llegar a {name}. El enlace y el código deben entregarse en mano.',
  ),
};

export const acts = {
  'signer-invitation.sent': text(
    'Enviou link e código a um signatário externo',
    'Sent an outside signer a link and code',
    'Envió enlace y código a un firmante externo',
  ),
  'signer-invitation.handed-over': text(
    'Viu o link e o código de um signatário externo, para entregá-los',
    "Saw an outside signer's link and code, to hand them over",
    'Vio el enlace y el código de un firmante externo, para entregarlos',
  ),
  'signer-invitation.revoked': text(
    'Cancelou os links de um signatário externo',
    "Revoked an outside signer's links",
    'Canceló los enlaces de un firmante externo',
  ),
  'signer-invitation.privacy-accepted': text(
    'Signatário externo aceitou a política de privacidade',
    'An outside signer accepted the privacy policy',
    'Un firmante externo aceptó la política de privacidad',
  ),
};

export const auditWords = {
  title: text('Convite para assinar', 'Invitation to sign', 'Invitación a firmar'),
  list: text('Signatários externos', 'Outside signers', 'Firmantes externos'),
  signer: text('Signatário', 'Signer', 'Firmante'),
  link: text('Link enviado por', 'Link sent by', 'Enlace enviado por'),
  code: text('Código enviado por', 'Code sent by', 'Código enviado por'),
  version: text('Versão da política', 'Policy version', 'Versión de la política'),
};

export const channelNames = { email: text('E-mail', 'E-mail', 'Correo'), sms: text('SMS', 'Text message', 'SMS') };
