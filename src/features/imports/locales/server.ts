import { problemsFrom } from '../../../formats/problem.ts';
import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  IMPORT_BUSY: {
    status: 409,
    detail: text(
      'Esta importação ainda está em processamento. Aguarde terminar.',
      'This import is still being processed. Wait for it to finish.',
      'Esta importación aún se está procesando. Espere a que termine.',
    ),
  },
  IMPORT_UNREADABLE: {
    status: 409,
    detail: text(
      'Este arquivo não rendeu nenhum registro. Veja os problemas e envie-o de novo.',
      'This file gave no records. See its problems and send it again.',
      'Este archivo no dio ningún registro. Vea los problemas y envíelo de nuevo.',
    ),
  },
  IMPORT_ALREADY_PUBLISHED: {
    status: 409,
    detail: text(
      'Parte deste arquivo já foi publicada. Para lê-lo de outro jeito, envie-o de novo.',
      'Part of this file has been published. To read it another way, send it again.',
      'Parte de este archivo ya fue publicada. Para leerlo de otra forma, envíelo de nuevo.',
    ),
  },
  NOTHING_TO_UNDO: {
    status: 409,
    detail: text(
      'Nada desta importação está publicado.',
      'Nothing of this import is published.',
      'Nada de esta importación está publicado.',
    ),
  },
  RECORD_SETTLED: {
    status: 409,
    detail: text(
      'Um dos registros já foi publicado ou descartado. Atualize a página.',
      'One of the records has already been published or dismissed. Reload the page.',
      'Uno de los registros ya fue publicado o descartado. Actualice la página.',
    ),
  },
  UNKNOWN_TARGET: {
    status: 422,
    detail: text(
      'A coluna "{column}" não pode ser lida como "{target}".',
      'The column "{column}" cannot be read as "{target}".',
      'La columna "{column}" no puede leerse como "{target}".',
    ),
  },
  TOO_FAR_AHEAD: {
    status: 422,
    field: 'at',
    detail: text(
      'Agende para no máximo um ano adiante.',
      'Schedule at most a year ahead.',
      'Programe como máximo con un año de antelación.',
    ),
  },
  PAGE_UNAVAILABLE: {
    status: 422,
    detail: text(
      'Não foi possível separar esta página. Baixe o arquivo original para vê-la.',
      'This page could not be taken out. Download the original file to see it.',
      'No fue posible separar esta página. Descargue el archivo original para verla.',
    ),
  },
});

export const importProblems = problemsFrom({
  MIXED_FILE: text(
    'O arquivo mistura tipos de dados, como trabalhadores e holerites. Escolha o tipo ao enviar, e envie uma vez para cada.',
    'The file mixes kinds of data, such as workers and payslips. Choose the kind when sending it, once for each.',
    'El archivo mezcla tipos de datos, como trabajadores y recibos. Elija el tipo al enviarlo, una vez para cada uno.',
  ),
  KIND_NOT_ALLOWED: text(
    'Seu perfil não tem permissão para importar este tipo de arquivo.',
    'Your profile is not allowed to import this kind of file.',
    'Su perfil no tiene permiso para importar este tipo de archivo.',
  ),
  OLD_WORKERS: text(
    'Uma lista de trabalhadores não entra como histórico, pois substituiria o cadastro de hoje. Se ela está em dia, envie-a em Importações.',
    "A list of workers cannot come in as history, since it would overwrite today's register. If it is up to date, send it under Imports.",
    'Una lista de trabajadores no entra como historial, pues reemplazaría el registro de hoy. Si está al día, envíela en Importaciones.',
  ),
  READING_FAILED: text(
    'Uma falha do nosso lado interrompeu a leitura. Nada foi publicado; envie o arquivo de novo, ou divida-o se for muito grande.',
    'A failure on our side stopped the reading. Nothing was published; send the file again, or split it if it is very large.',
    'Una falla de nuestro lado interrumpió la lectura. No se publicó nada; envíe el archivo de nuevo o divídalo si es muy grande.',
  ),
  PUBLISHED_IN_PART: text(
    'O cadastro foi atualizado, mas a publicação do restante falhou, e ninguém foi avisado. Tente de novo.',
    'The register was updated, but publishing the rest failed, and nobody was notified. Try again.',
    'El registro se actualizó, pero la publicación del resto falló y no se avisó a nadie. Inténtelo de nuevo.',
  ),
  PUBLISHING_STOPPED: text(
    'A publicação parou no meio. O que já entrou fica; publique de novo para importar o restante.',
    'Publishing stopped midway. What has come in stays; publish again to import the rest.',
    'La publicación se detuvo a medias. Lo que ya entró se queda; publique de nuevo para importar el resto.',
  ),
  PUBLISHING_FAILED: text(
    'A publicação falhou, e nada foi publicado nem avisado. Tente de novo.',
    'Publishing failed; nothing was published and nobody was notified. Try again.',
    'La publicación falló; no se publicó nada ni se avisó a nadie. Inténtelo de nuevo.',
  ),
});

export const publishingFailedNotice = {
  type: 'import.publishing-failed',
  topic: 'tasks' as const,
  title: text('Uma publicação falhou', 'A publication has failed', 'Una publicación falló'),
  body: text(
    'Ninguém foi avisado. Abra a importação e tente de novo.',
    'Nobody was notified. Open the import and try again.',
    'No se avisó a nadie. Abra la importación e inténtelo de nuevo.',
  ),
};

export const changedSinceReview = text(
  'O cadastro mudou depois da revisão, e este registro iria para outro lugar. Confira de novo.',
  'The records changed after the review, and this one would go somewhere else. Check it again.',
  'Los datos cambiaron después de la revisión y este registro iría a otro lugar. Revíselo de nuevo.',
);

export const typedByHand = text('digitado', 'typed', 'escrito a mano');
export const fileNames = {
  rejected: text('linhas-rejeitadas', 'rejected-rows', 'filas-rechazadas'),
  workers: text('modelo-trabalhadores', 'workers-template', 'plantilla-trabajadores'),
  benefits: text('modelo-beneficios', 'benefits-template', 'plantilla-beneficios'),
  payslips: text('modelo-holerites', 'payslips-template', 'plantilla-recibos'),
  'income-reports': text('modelo-informes', 'income-reports-template', 'plantilla-informes'),
  'vacation-balances': text('modelo-saldos-de-ferias', 'vacation-balances-template', 'plantilla-saldos-de-vacaciones'),
  punches: text('modelo-marcacoes', 'punches-template', 'plantilla-marcaciones'),
  'bank-balances': text('modelo-banco-de-horas', 'bank-of-hours-template', 'plantilla-banco-de-horas'),
};

export const acts = {
  'import.started': text('Iniciou uma importação', 'Started an import', 'Inició una importación'),
  'import.file-read': text(
    'Abriu o arquivo de uma importação',
    "Opened an import's file",
    'Abrió el archivo de una importación',
  ),
  'import.mapped': text(
    'Definiu as colunas de uma importação',
    "Mapped an import's columns",
    'Definió las columnas de una importación',
  ),
  'import.rechecked': text(
    'Conferiu de novo uma importação',
    'Checked an import again',
    'Volvió a verificar una importación',
  ),
  'import.decided': text(
    'Resolveu pendências de uma importação',
    'Resolved held records of an import',
    'Resolvió pendientes de una importación',
  ),
  'import.dismissed': text(
    'Descartou ou retomou registros de uma importação',
    'Dismissed or brought back records of an import',
    'Descartó o recuperó registros de una importación',
  ),
  'import.scheduled': text(
    'Agendou a publicação de uma importação',
    'Scheduled an import',
    'Programó la publicación de una importación',
  ),
  'import.unscheduled': text(
    'Cancelou o agendamento de uma importação',
    "Cancelled an import's schedule",
    'Canceló la programación de una importación',
  ),
  'import.published': text('Publicou uma importação', 'Published an import', 'Publicó una importación'),
  'import.undone': text('Desfez uma importação', 'Undid an import', 'Deshizo una importación'),
};

export const itemTypeNames = {
  earning: text('Provento', 'Earning', 'Haber'),
  deduction: text('Desconto', 'Deduction', 'Descuento'),
  informative: text('Informativa', 'For information', 'Informativo'),
  'informative-deduction': text('Informativa dedutora', 'For information, deducting', 'Informativo deductor'),
};

export const trailWords = {
  item: text('Rubrica', 'Pay item', 'Concepto'),
  itemType: text('Tipo da rubrica', 'Type of item', 'Tipo de concepto'),
  nature: text('Natureza', 'Nature', 'Naturaleza'),
  document: text('Documento', 'Document', 'Documento'),
  kind: text('Conteúdo', 'Content', 'Contenido'),
  workers: text('Trabalhadores', 'Workers', 'Trabajadores'),
  benefits: text('Benefícios', 'Benefits', 'Beneficios'),
  payslips: text('Holerites', 'Payslips', 'Recibos'),
  vacationBalances: text('Saldos de férias', 'Vacation balances', 'Saldos de vacaciones'),
  punches: text('Marcações de ponto', 'Punches', 'Marcaciones'),
  mirrors: text('Espelhos de ponto', 'Timesheets', 'Reportes de asistencia'),
  bankReturn: text('Retorno bancário', 'Bank return', 'Retorno bancario'),
  bankBalances: text('Saldos de banco de horas', 'Bank of hours balances', 'Saldos de banco de horas'),
  incomeReports: text('Informes de rendimentos', 'Income reports', 'Informes de ingresos'),
  company: text('Empresa', 'Company', 'Empresa'),
  period: text('Competência', 'Month', 'Mes'),
  sheetType: text('Tipo de folha', 'Sheet type', 'Tipo de nómina'),
  columns: text('Colunas', 'Columns', 'Columnas'),
  records: text('Registros', 'Records', 'Registros'),
  dismissed: text('Descartados', 'Dismissed', 'Descartados'),
  page: text('Página', 'Page', 'Página'),
  at: text('Publicar em', 'Publish on', 'Publicar el'),
  list: text('Lista de importações', 'List of imports', 'Lista de importaciones'),
  record: text('Uma importação e seus registros', 'An import and its records', 'Una importación y sus registros'),
  templates: text('Modelos de planilha', 'Spreadsheet templates', 'Plantillas de hojas de cálculo'),
};
