const messages = {
  intact: {
    title: 'Registros íntegros',
    description: 'Conferido agora: nem o documento nem os registros abaixo foram alterados depois de gravados.',
  },
  broken: {
    title: 'A conferência dos registros falhou',
    description:
      'O documento ou algum registro não confere com o que foi selado. Não os use como prova, e avise quem administra o portal.',
  },
  empty: {
    title: 'Ainda não há registros',
    description: 'O primeiro será gravado quando o trabalhador abrir o documento.',
  },
  act: {
    read: '{{name}} abriu o documento',
    agreed: '{{name}} concordou',
    disputed: '{{name}} contestou',
    answered: '{{name}} respondeu pelo RH',
  },
  cpf: 'CPF',
  ip: 'Endereço IP',
  device: 'Aparelho',
  attachment: 'Anexo (SHA-256)',
  seal: 'Selo do registro',
  notRecorded: 'Não registrado',
  credential: {
    label: 'Origem do acesso',
    'set-up': 'Configuração inicial do portal',
    invitation: 'Convite por e-mail',
    'first-access-slip': 'Código impresso de primeiro acesso',
    'temporary-password': 'Senha temporária',
    'sent-pass': 'Link e código enviados ao próprio convidado',
    'handed-over-pass': 'Link e código entregues em mãos',
    issued: '{{kind}}, em {{at}}',
    issuedBy: '{{kind}}, que {{name}} emitiu em {{at}}',
  },
  fingerprint: 'Código do documento (SHA-256)',
  fingerprintHint:
    'É o mesmo do comprovante do trabalhador e do relatório de confirmações. Qualquer mudança no conteúdo geraria outro código.',
  zone: 'Horários de Brasília, pelo relógio do servidor.',
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    evidence: typeof messages;
  }
}
