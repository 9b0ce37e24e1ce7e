const messages = {
  open: 'Unificar',
  title: 'Unificar {{name}} a outro cliente',
  description: 'Tudo o que é deste cliente passa para o outro, e este deixa de existir. Nada muda até você confirmar.',
  target: 'Cliente que permanece',
  moves: 'O que será transferido',
  companies: 'Empresas',
  people: 'Pessoas',
  contracts: 'Vínculos de trabalho',
  deliveries: 'Holerites e outras entregas',
  files: 'Arquivos',
  records: 'Registros ao todo',
  stops: 'O que impede a unificação',
  settled: 'O que a unificação resolve',
  more: 'e mais {{number}}',
  again: 'Verificar de novo',
  final: 'Não é possível desfazer',
  pause:
    'O portal inteiro espera enquanto os dados são transferidos. Faça uma cópia de segurança e escolha um horário calmo.',
  reason: 'Motivo',
  reasonHint: 'Fica na trilha de auditoria, também na do cliente.',
  confirmation: 'Nome do cliente que deixa de existir',
  confirmationHint: 'Digite "{{name}}".',
  submit: 'Unificar clientes',
  done: 'Clientes unificados.',
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'customer-merges': typeof messages;
  }
}
