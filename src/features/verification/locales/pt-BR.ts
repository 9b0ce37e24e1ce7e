const messages = {
  title: 'Verificar documento',
  description: 'Confira se um documento assinado, um comprovante ou um dossiê saiu deste portal e não foi alterado.',
  again: 'Fazer outra verificação',
  checking: 'Verificando…',
  limit:
    'As assinaturas deste portal são eletrônicas, simples ou avançadas. Não são assinaturas qualificadas (ICP-Brasil).',
  file: {
    title: 'Pelo arquivo',
    description: 'Mostra se algo foi alterado. O arquivo não fica guardado.',
    drop: 'Solte aqui o PDF selado ou o dossiê',
    'sealed-pdf': 'Documento autêntico',
    bundle: 'Dossiê autêntico',
    valid: 'Saiu deste portal, e nada foi alterado desde então.',
    validBundle: 'Saiu deste portal, e nenhum dos seus arquivos foi alterado, removido ou acrescentado.',
    evidence: 'Registro de assinaturas autêntico',
    separate: 'Este PDF traz só as evidências. O documento assinado é o arquivo que tem este código.',
    omitted: 'Foi gerado sem estas seções: {{names}}.',
    noRecord: 'O portal não guarda mais este documento, e por isso não pode dizer se ele foi substituído.',
    withheld: 'Eventos com o texto omitido',
    invalid: 'O arquivo não confere',
    unknown: 'Não foi possível verificar este arquivo',
    more: 'E mais {{amount}}.',
    issuedAt: 'Emitido em (Brasília)',
    certificate: 'Certificado do selo',
    files: 'Arquivos conferidos',
    events: 'Eventos conferidos',
    sha256: 'Arquivo enviado (SHA-256)',
    sha256Hint: 'Compare com os que o código de verificação mostra.',
  },
  code: {
    title: 'Pelo código',
    description: 'Está no registro de assinaturas, ao fim do PDF, ou no comprovante.',
    label: 'Código de verificação',
    submit: 'Verificar',
    found: 'Registro encontrado',
    foundNext:
      'O código prova que o registro abaixo existe, e não que a sua cópia é fiel. Se você tem um PDF selado, verifique também o arquivo.',
  },
  record: {
    broken: 'As evidências que o portal guarda deste documento não conferem. Avise a empresa.',
    zone: '(Brasília)',
    masked: 'Nomes e CPFs aparecem em parte, para proteger as pessoas.',
    document: 'Documento original (SHA-256)',
    documentHint: 'Identifica exatamente o que foi apresentado.',
    sealed: 'Arquivo selado (SHA-256)',
    sealedHint: 'Identifica o PDF com o registro de assinaturas.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    verification: typeof messages;
  }
}
