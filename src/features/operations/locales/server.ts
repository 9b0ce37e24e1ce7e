import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  JOB_NOT_FAILED: {
    status: 409,
    detail: text(
      'Esta tarefa não está entre as que falharam: alguém pode já tê-la repetido ou dispensado. Atualize a lista.',
      'This job is not among the failed: someone may already have retried or dismissed it. Reload the list.',
      'Esta tarea no está entre las fallidas: alguien puede haberla repetido o descartado. Actualice la lista.',
    ),
  },
  JOB_RETIRED: {
    status: 409,
    detail: text(
      'Esta versão do programa não tem mais a tarefa {name}. Ela só pode ser dispensada.',
      'This version of the program no longer has the job {name}. It can only be dismissed.',
      'Esta versión del programa ya no tiene la tarea {name}. Solo se puede descartar.',
    ),
  },
});

export const acts = {
  'job.retried': text('Repetiu uma tarefa que falhou', 'Retried a failed job', 'Repitió una tarea fallida'),
  'job.dismissed': text('Dispensou uma tarefa que falhou', 'Dismissed a failed job', 'Descartó una tarea fallida'),
};

export const words = {
  job: text('Tarefa', 'Job', 'Tarea'),
  documents: text('Documentos de uma importação', "An import's documents", 'Documentos de una importación'),
  trialEnd: text(
    'Último dia: sem ativação, o cliente é suspenso',
    'Last day: unless activated, the customer is suspended',
    'Último día: sin activación, el cliente queda suspendido',
  ),
  announcement: text('Comunicado', 'Notice', 'Comunicado'),
  ownDownloads: text(
    'Quando você fez os downloads recentes que contam para o limite por hora',
    'When you made the recent downloads that count toward the hourly limit',
    'Cuándo hizo las descargas recientes que cuentan para el límite por hora',
  ),
};
