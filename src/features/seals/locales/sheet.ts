// The evidence pages are a legal document, so they keep their Portuguese whoever asks for them.

const count = (pages: number): string => (pages === 1 ? '1 página' : `${pages} páginas`);

export const sheetWords = {
  title: 'Registro de assinaturas',
  about: (pages: number): string =>
    `Faz parte do documento que o antecede, de ${count(pages)}. Datas e horas de Brasília.`,
  aboutSeparate: (pages: number): string =>
    `O documento, de ${count(pages)}, já tinha assinatura digital e foi mantido intacto, em arquivo próprio e no anexo deste PDF. Datas e horas de Brasília.`,
  code: 'Código de verificação',
  checkAt: 'Confira com o código, ou enviando este arquivo, em',
  signers: 'Signatários',
  levels: { simple: 'Assinatura eletrônica simples', advanced: 'Assinatura eletrônica avançada' },
  outcomes: { paper: 'Assinou em papel', refused: 'Recusou-se a assinar' },
  signedAt: 'Assinou em',
  recordedAt: 'Registrado em',
  factor: 'Autenticação',
  ip: 'Endereço IP',
  codePoints: 'Os caracteres entre colchetes estão em código Unicode; o nome exato consta nas evidências anexas.',
  events: 'Histórico',
  portal: 'Portal',
  integrity: 'Integridade',
  originalHash: 'Documento original (SHA-256)',
  head: 'Último evento do histórico (SHA-256)',
  key: 'Chave pública do portal (SHA-256)',
  certificate: 'Certificado do selo (SHA-256)',
  sealedAt: 'Selado em, pelo relógio do portal',
  attachments: (names: { original: string; evidence: string }): string =>
    `Este PDF leva em anexo o documento original (${names.original}) e os eventos assinados (${names.evidence}), e tem um selo digital que revela qualquer alteração. Só o arquivo pode ser verificado por inteiro: uma cópia impressa ou salva de novo perde o selo.`,
  basis:
    'Quem assinou eletronicamente aceitou esse meio, nos termos do art. 10, § 2º, da Medida Provisória 2.200-2/2001. Estas não são assinaturas qualificadas (ICP-Brasil). Os contatos e acessos dos signatários foram cadastrados pela organização, e o portal não os confere com o CPF. O selo atesta a integridade do arquivo e não é a assinatura de nenhuma das partes.',
  page: (number: number): string => `Registro de assinaturas · página ${number}`,
};

const eventNames: Record<string, string> = {
  'signatures-requested': 'Solicitou as assinaturas',
  opened: 'Abriu o documento',
  'read-to-end': 'Chegou ao fim do documento',
  signed: 'Assinou',
  'sent-back': 'Devolveu para revisão',
  'signer-replaced': 'Substituiu um signatário',
  'paper-attached': 'Anexou a via assinada em papel',
  'refusal-witnessed': 'Registrou a recusa, com testemunhas',
};

/** A type with no name here is printed as the attached evidence has it. */
export const eventName = (type: string): string => eventNames[type] ?? type;
