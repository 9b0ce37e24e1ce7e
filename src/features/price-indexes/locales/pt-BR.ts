const messages = {
  title: 'Índices de reajuste',
  description: 'A variação mensal de cada índice, usada no reajuste anual dos contratos.',
  index: 'Índice',
  series: '{{publisher}} · série {{series}} do Banco Central',
  yearTo: '12 meses até {{month}}',
  accumulated: 'Em 12 meses',
  noValues: 'Sem valores',
  missing_one: 'Falta {{count}} mês',
  missing_other: 'Faltam {{count}} meses',
  gaps: 'Sem valor nos últimos 12 meses: {{months}}. Um mês sem valor impede o reajuste; nunca conta como zero.',
  rounding: 'O acumulado é calculado sobre as variações mensais, e pode diferir do divulgado em 0,01 ou 0,02 ponto.',
  fetchingOff: 'A busca no Banco Central está desligada. Quem hospeda o portal pode ligá-la com BANCO_CENTRAL_URL.',
  valuesOf: 'Valores do {{name}}',
  month: 'Mês',
  percent: 'Variação no mês',
  percentHint: 'Em %, como 0,52 ou -0,11.',
  source: 'Origem',
  sources: {
    typed: 'Digitado',
    imported: 'Importado',
    fetched: 'Banco Central',
    fictional: 'Fictício',
  },
  empty: {
    title: 'Nenhum valor deste índice',
    next: 'Importe o arquivo do Banco Central ou digite mês a mês.',
  },
  type: {
    open: 'Digitar valor',
    title: 'Valor do {{name}}',
    hint: 'Substitui o valor que o mês já tiver. Reajustes já aplicados não mudam.',
    done: 'Valor salvo.',
  },
  remove: {
    title: 'Excluir o valor de {{month}}?',
    message:
      'Os reajustes que dependem deste mês ficam parados até ele ser informado de novo. Os já aplicados não mudam.',
    confirm: 'Excluir valor',
  },
  import: {
    open: 'Importar arquivo',
    title: 'Importar o {{name}}',
    hint: 'O CSV ou JSON da série {{series}} do Banco Central, ou uma planilha com mês e variação. O arquivo da API não diz de qual índice é: confira antes de enviar.',
    drop: 'Solte aqui o arquivo do índice',
    replace: 'Substituir os meses que já têm outro valor',
  },
  fetch: 'Buscar no Banco Central',
  saved: {
    counts: 'Meses novos: {{added}}. Substituídos: {{replaced}}. Iguais: {{unchanged}}.',
    kept: '{{month}} continua com {{percent}}; veio {{offered}}.',
    more: 'E mais {{more}}.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'price-indexes': typeof messages;
  }
}
