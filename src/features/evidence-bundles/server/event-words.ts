// Stored events outlive the program that wrote them, so a word unknown here is shown as it was stored.

type Names = Readonly<Record<string, string | undefined>>;

export const actNames: Names = {
  read: 'abriu o documento',
  agreed: 'concordou',
  disputed: 'contestou',
  answered: 'respondeu pelo RH',
  sent: 'enviou',
  'signatures-requested': 'pediu as assinaturas',
  opened: 'abriu o documento',
  'read-to-end': 'leu até o fim',
  signed: 'assinou',
  'sent-back': 'devolveu sem assinar',
  'signer-replaced': 'substituiu um signatário',
  'paper-attached': 'anexou a via assinada em papel',
  'refusal-witnessed': 'registrou uma recusa perante testemunhas',
  cancelled: 'cancelou',
  sealed: 'selou o documento',
};

export const credentialNames: Names = {
  'set-up': 'Configuração inicial do portal',
  invitation: 'Convite por e-mail',
  'shown-invitation': 'Convite visível a quem o emitiu',
  'first-access-slip': 'Código impresso de primeiro acesso',
  'temporary-password': 'Senha temporária',
  'sent-pass': 'Link e código enviados pelo portal',
  'handed-over-pass': 'Link e código entregues em mãos',
};

/** Null for an id that tells a reader nothing. */
export const detailNames: Readonly<Record<string, string | null | undefined>> = {
  title: 'Documento',
  pages: 'Páginas',
  ordered: 'Em ordem',
  signers: 'Signatários',
  worker: 'Trabalhador',
  witnesses: 'Testemunhas',
  formerSigner: 'Signatário anterior',
  newSigner: 'Novo signatário',
  capacity: 'Na qualidade de',
  level: 'Assinatura',
  openedAt: 'Abriu em',
  readAt: 'Terminou de ler em',
  readToEnd: 'Leu até o fim',
  words: 'Declaração',
  language: 'Idioma',
  consentText: 'Termo aceito',
  consentVersion: 'Versão do termo',
  consentLanguage: 'Idioma do termo',
  factor: 'Autenticação',
  factorContact: 'Código enviado a',
  factorSentAt: 'Código enviado em',
  factorConfirmedAt: 'Autenticou-se em',
  documentsCovered: 'Documentos no ato',
  sealedSha256: 'PDF selado (SHA-256)',
  separate: 'Selo em arquivo à parte',
  signerId: null,
  invitationId: null,
  factorBinding: null,
};

/** For the details whose value is one of a few. */
export const valueNames: Readonly<Record<string, Names | undefined>> = {
  capacity: {
    worker: 'Trabalhador',
    employer: 'Empregador',
    manager: 'Gestor',
    witness: 'Testemunha',
    guardian: 'Responsável legal',
    party: 'Parte',
  },
  level: { simple: 'Eletrônica simples', advanced: 'Eletrônica avançada' },
  factor: {
    password: 'Senha',
    authenticator: 'Aplicativo autenticador',
    email: 'Código por e-mail',
    sms: 'Código por SMS',
    'access-code': 'Código de acesso',
  },
};
