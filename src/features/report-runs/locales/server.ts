import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  REPORT_NOT_NAMED: {
    status: 422,
    detail: text(
      'Informe um só relatório: um modelo pronto, um relatório salvo, ou os dados com suas colunas.',
      'Name one report: a standard one, a saved one, or a dataset with its columns.',
      'Indique un solo informe: uno estándar, uno guardado, o los datos con sus columnas.',
    ),
  },
  TOO_WIDE_FOR_PDF: {
    status: 422,
    field: 'format',
    detail: text(
      'Em PDF cabem até {most} colunas. Retire colunas ou escolha Excel.',
      'A PDF has room for {most} columns. Remove some, or choose Excel.',
      'En un PDF caben hasta {most} columnas. Quite columnas o elija Excel.',
    ),
  },
  TOO_MANY_RUNS: {
    status: 409,
    detail: text(
      'Você já tem {most} relatórios na fila. Aguarde algum terminar.',
      'You already have {most} reports in the queue. Wait for one to finish.',
      'Ya tiene {most} informes en la cola. Espere a que termine alguno.',
    ),
  },
  TOO_MANY_REPORT_FILES: {
    status: 409,
    detail: text(
      'Você já tem {most} relatórios guardados. Exclua alguns para gerar outro.',
      'You already keep {most} report files. Delete some to generate another.',
      'Ya tiene {most} archivos de informes. Elimine algunos para generar otro.',
    ),
  },
  TOO_MANY_SAVED_REPORTS: {
    status: 409,
    detail: text(
      'Você já tem {most} relatórios salvos. Exclua algum para salvar outro.',
      'You already have {most} saved reports. Delete one to save another.',
      'Ya tiene {most} informes guardados. Elimine alguno para guardar otro.',
    ),
  },
  REPORT_NAME_TAKEN: {
    status: 409,
    field: 'name',
    detail: text(
      'Você já tem um relatório com este nome.',
      'You already have a report with this name.',
      'Ya tiene un informe con este nombre.',
    ),
  },
  PRICE_NOT_ACCEPTED: {
    status: 409,
    detail: text(
      'Um relatório personalizado custa {price}, na próxima fatura. Confirme esse valor para salvar.',
      'A custom report costs {price}, on the next invoice. Accept that price to save it.',
      'Un informe personalizado cuesta {price}, en la próxima factura. Acepte ese importe para guardarlo.',
    ),
  },
  REPORT_SOURCE_FIXED: {
    status: 422,
    detail: text(
      'Um relatório salvo não troca de dados nem de modelo. Crie outro.',
      'A saved report keeps its dataset or standard report. Create another.',
      'Un informe guardado no cambia de datos ni de modelo. Cree otro.',
    ),
  },
  SCHEDULE_NEEDS_MOVING_PERIOD: {
    status: 422,
    detail: text(
      'Para agendar, escolha um período que acompanhe o calendário, como "Mês passado", em vez de datas fixas.',
      'To schedule it, choose a period that follows the calendar, such as "Last month", in place of fixed dates.',
      'Para programarlo, elija un período que siga el calendario, como "Mes pasado", en lugar de fechas fijas.',
    ),
  },
  REPORT_NOT_READY: {
    status: 409,
    detail: text(
      'Este relatório não tem arquivo para baixar.',
      'This report has no file to download.',
      'Este informe no tiene archivo para descargar.',
    ),
  },
  REPORT_EXPIRED: {
    status: 409,
    detail: text(
      'O arquivo expirou. Gere o relatório de novo.',
      'The file has expired. Generate the report again.',
      'El archivo venció. Genere el informe de nuevo.',
    ),
  },
  RIGHTS_CHANGED: {
    status: 403,
    detail: text(
      'Seu acesso mudou desde que este relatório foi gerado. Gere-o de novo.',
      'Your access has changed since this report was generated. Generate it again.',
      'Su acceso cambió desde que se generó este informe. Genérelo de nuevo.',
    ),
  },
});

/** They name no report: a name may say what it is about, and a notice reaches locked screens. */
export const runNotices = {
  finished: {
    type: 'report.finished',
    topic: 'tasks' as const,
    title: text('Seu relatório está pronto', 'Your report is ready', 'Su informe está listo'),
    body: text(
      'Baixe em até {days} dias.',
      'Download it within {days} days.',
      'Descárguelo en un plazo de {days} días.',
    ),
  },
  'no-data': {
    type: 'report.no-data',
    topic: 'tasks' as const,
    title: text('Seu relatório não encontrou dados', 'Your report found no data', 'Su informe no encontró datos'),
    body: text(
      'Nenhum registro atende ao período e aos filtros.',
      'No record matches its period and filters.',
      'Ningún registro cumple el período y los filtros.',
    ),
  },
  error: {
    type: 'report.failed',
    topic: 'tasks' as const,
    title: text(
      'Seu relatório não pôde ser gerado',
      'Your report could not be generated',
      'No se pudo generar su informe',
    ),
    body: text('Veja o motivo em Relatórios.', 'See why in Reports.', 'Vea el motivo en Informes.'),
  },
};

export const acts = {
  'report-run.previewed': text(
    'Viu a prévia de um relatório',
    'Previewed a report',
    'Vio la vista previa de un informe',
  ),
  'report-run.requested': text('Pediu um relatório', 'Asked for a report', 'Solicitó un informe'),
  'report-run.downloaded': text('Baixou um relatório', 'Downloaded a report', 'Descargó un informe'),
  'report-run.deleted': text(
    'Excluiu um relatório gerado',
    'Deleted a generated report',
    'Eliminó un informe generado',
  ),
  'saved-report.created': text('Salvou um relatório', 'Saved a report', 'Guardó un informe'),
  'saved-report.edited': text('Alterou um relatório salvo', 'Changed a saved report', 'Modificó un informe guardado'),
  'saved-report.deleted': text('Excluiu um relatório salvo', 'Deleted a saved report', 'Eliminó un informe guardado'),
};

export const fieldNames = {
  dataset: text('Dados', 'Data', 'Datos'),
  columns: text('Colunas', 'Columns', 'Columnas'),
  format: text('Formato', 'Format', 'Formato'),
  frequency: text('Agendamento', 'Schedule', 'Programación'),
  amount: text('Valor cobrado', 'Amount charged', 'Importe cobrado'),
};

export const frequencyNames = {
  daily: text('Diário', 'Daily', 'Diaria'),
  weekly: text('Semanal', 'Weekly', 'Semanal'),
  monthly: text('Mensal', 'Monthly', 'Mensual'),
};

export const aboutReports = text(
  'Os relatórios que você salvou ou gerou, sem os arquivos',
  'The reports that you saved or generated, without their files',
  'Los informes que usted guardó o generó, sin los archivos',
);
