import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  ACCOUNT_EXISTS: {
    status: 409,
    field: 'taxId',
    detail: text(
      'Já existe uma conta para o mesmo CNPJ informado.',
      'An account with this CNPJ already exists.',
      'Ya existe una cuenta con este CNPJ.',
    ),
  },
  ACCOUNT_MERGED: {
    status: 409,
    detail: text(
      'Este cliente foi unificado a outro, e sua conta não muda mais.',
      'This customer was merged into another, and its account no longer changes.',
      'Este cliente se unificó con otro, y su cuenta ya no cambia.',
    ),
  },
  ALREADY_MANAGED: {
    status: 409,
    detail: text(
      'Esta organização já tem uma conta de cliente.',
      'This organisation already has a customer account.',
      'Esta organización ya tiene una cuenta de cliente.',
    ),
  },
  NO_RESELLER: {
    status: 403,
    detail: text(
      'Seu acesso não está ligado a um revendedor ativo. Fale com o administrador da plataforma.',
      "Your login is not linked to an active reseller. Talk to the platform's administrator.",
      'Su acceso no está vinculado a un revendedor activo. Hable con el administrador de la plataforma.',
    ),
  },
  RESELLER_UNAVAILABLE: {
    status: 422,
    field: 'resellerId',
    detail: text('Escolha um revendedor ativo.', 'Choose an active reseller.', 'Elija un revendedor activo.'),
  },
  PLAN_UNAVAILABLE: {
    status: 422,
    field: 'planId',
    detail: text(
      'Este plano não está entre os que você pode vender.',
      'This plan is not among those that you may sell.',
      'Este plan no está entre los que usted puede vender.',
    ),
  },
  MODULE_NOT_YOURS: {
    status: 422,
    field: 'moduleIds',
    detail: text(
      'Você só pode ligar ou desligar os módulos que revende.',
      'You can switch on or off only the modules that you resell.',
      'Solo puede activar o desactivar los módulos que revende.',
    ),
  },
  MODULES_SETTLED: {
    status: 409,
    detail: text(
      'Os módulos de um cliente ativo mudam por aditivo. Peça ao administrador da plataforma.',
      "An active customer's modules change by addendum. Ask the platform's administrator.",
      'Los módulos de un cliente activo cambian por adenda. Pídalo al administrador de la plataforma.',
    ),
  },
  TAX_ID_SETTLED: {
    status: 409,
    field: 'taxId',
    detail: text(
      'Só o administrador da plataforma troca o CNPJ de um cliente ativo.',
      "Only the platform's administrator changes an active customer's CNPJ.",
      'Solo el administrador de la plataforma cambia el CNPJ de un cliente activo.',
    ),
  },
  SELLER_AS_ADMINISTRATOR: {
    status: 422,
    detail: text(
      'O administrador principal deve ser alguém do cliente. O CPF ou o e-mail informado é seu ou de alguém do revendedor.',
      "The main administrator must be someone of the customer's. The CPF or e-mail given is yours, or that of someone at the reseller.",
      'El administrador principal debe ser alguien del cliente. El CPF o el correo indicado es suyo o de alguien del revendedor.',
    ),
  },
  ALREADY_CLAIMED: {
    status: 409,
    detail: text(
      'O cliente já fez o primeiro acesso, e agora cuida dos próprios usuários.',
      'The customer has signed up, and now manages its own users.',
      'El cliente ya hizo el primer acceso y ahora gestiona sus propios usuarios.',
    ),
  },
  OPERATOR_STAYS: {
    status: 409,
    detail: text(
      'A organização que opera o portal não pode ser suspensa.',
      'The organisation that runs the portal cannot be suspended.',
      'La organización que opera el portal no puede suspenderse.',
    ),
  },
  ALREADY_SUSPENDED: {
    status: 409,
    detail: text(
      'Este cliente já está suspenso.',
      'This customer is already suspended.',
      'Este cliente ya está suspendido.',
    ),
  },
  NOT_SUSPENDED: {
    status: 409,
    detail: text(
      'Este cliente não está suspenso.',
      'This customer is not suspended.',
      'Este cliente no está suspendido.',
    ),
  },
  SUSPENDED_BY_ADMINISTRATOR: {
    status: 409,
    detail: text(
      'O administrador da plataforma suspendeu este cliente, e só ele pode reativá-lo.',
      "The platform's administrator suspended this customer, and only an administrator can resume it.",
      'El administrador de la plataforma suspendió a este cliente, y solo él puede reactivarlo.',
    ),
  },
  TRIAL_OVER: {
    status: 409,
    detail: text(
      'O período de teste acabou. Prorrogue o teste ou ative o cliente.',
      'The trial is over. Extend it, or activate the customer.',
      'El período de prueba terminó. Prorróguelo o active al cliente.',
    ),
  },
  NOT_ON_TRIAL: {
    status: 409,
    detail: text(
      'Este cliente não está em período de teste.',
      'This customer is not on trial.',
      'Este cliente no está en período de prueba.',
    ),
  },
  TRIAL_ENDS_IN_THE_PAST: {
    status: 422,
    field: 'trialEndsOn',
    detail: text(
      'O último dia do teste deve ser hoje ou depois.',
      "The trial's last day must be today or later.",
      'El último día de la prueba debe ser hoy o después.',
    ),
  },
  TRIAL_TOO_LONG: {
    status: 422,
    field: 'trialEndsOn',
    detail: text(
      'O teste pode ir no máximo até {day}.',
      'The trial can last until {day} at most.',
      'La prueba puede durar como máximo hasta el {day}.',
    ),
  },
});

/** `customer-account` is recorded at the operator, and `service` at the customer. */
export const acts = {
  'customer-account.opened': text('Cadastrou um cliente', 'Added a customer', 'Registró un cliente'),
  'customer-account.edited': text('Editou um cliente', 'Edited a customer', 'Editó un cliente'),
  'customer-account.modules-changed': text(
    'Alterou os módulos de um cliente',
    "Changed a customer's modules",
    'Cambió los módulos de un cliente',
  ),
  'customer-account.administrator-invited': text(
    'Convidou o administrador de um cliente',
    "Invited a customer's administrator",
    'Invitó al administrador de un cliente',
  ),
  'customer-account.trial-changed': text(
    'Alterou o teste de um cliente',
    "Changed a customer's trial",
    'Cambió la prueba de un cliente',
  ),
  'customer-account.trial-ended': text(
    'Encerrou o teste de um cliente',
    "Ended a customer's trial",
    'Terminó la prueba de un cliente',
  ),
  'customer-account.activated': text('Ativou um cliente', 'Activated a customer', 'Activó un cliente'),
  'customer-account.suspended': text('Suspendeu um cliente', 'Suspended a customer', 'Suspendió un cliente'),
  'customer-account.resumed': text('Reativou um cliente', 'Resumed a customer', 'Reactivó un cliente'),
  'service.renamed': text('Renomeou a organização', 'Renamed the organisation', 'Renombró la organización'),
  'service.administrator-named': text(
    'Indicou o administrador principal',
    'Named the main administrator',
    'Designó al administrador principal',
  ),
  'service.modules-changed': text(
    'Alterou os módulos da organização',
    "Changed the organisation's modules",
    'Cambió los módulos de la organización',
  ),
  'service.suspended': text('Suspendeu o serviço', 'Suspended the service', 'Suspendió el servicio'),
  'service.resumed': text('Restabeleceu o serviço', 'Resumed the service', 'Restableció el servicio'),
};

export const invitationLetter = {
  type: 'customer-administrator-invited',
  title: text(
    'O portal de RH da sua organização está pronto',
    "Your organisation's HR portal is ready",
    'El portal de RR. HH. de su organización está listo',
  ),
  body: text(
    '{inviter} cadastrou {customer} no portal e indicou você para administrá-lo. Abra o link abaixo, informe o seu CPF e crie a sua senha. O código {code} vale uma vez, até {until}. Não o repasse a ninguém.',
    '{inviter} has added {customer} to the portal and named you to run it. Open the link below, give your CPF and choose your password. The code {code} works once, until {until}. Pass it on to nobody.',
    '{inviter} registró a {customer} en el portal y le designó para administrarlo. Abra el enlace, indique su CPF y cree su contraseña. El código {code} vale una vez, hasta el {until}. No lo comparta con nadie.',
  ),
};

const topic = 'security' as const;
const meanwhile = text(
  'Nada foi apagado. Os trabalhadores continuam lendo os próprios documentos, e você ainda pode ver as faturas e exportar os dados.',
  'Nothing was deleted. Workers still read their own documents, and you can still see invoices and export the data.',
  'No se borró nada. Los trabajadores siguen leyendo sus documentos, y usted aún puede ver las facturas y exportar los datos.',
);

export const serviceNotices = {
  trialEnding: {
    type: 'trial-ending',
    topic,
    title: text('O período de teste está acabando', 'The trial is ending', 'El período de prueba está por terminar'),
    body: text(
      'O teste vai até {day}. Para continuar depois disso, fale com quem apresentou o portal a você.',
      'The trial lasts until {day}. To carry on after that, talk to whoever brought you to the portal.',
      'La prueba dura hasta el {day}. Para continuar después, hable con quien le presentó el portal.',
    ),
  },
  trialEnded: {
    type: 'trial-ended',
    topic,
    title: text('O período de teste acabou', 'The trial has ended', 'El período de prueba terminó'),
    body: meanwhile,
  },
  suspended: {
    type: 'service-suspended',
    topic,
    title: text('O serviço foi suspenso', 'The service was suspended', 'El servicio fue suspendido'),
    body: meanwhile,
  },
  resumed: {
    type: 'service-resumed',
    topic,
    title: text('O serviço foi restabelecido', 'The service is back', 'El servicio fue restablecido'),
    body: text(
      'Sua equipe já pode voltar a usar o portal.',
      'Your staff can use the portal again.',
      'Su equipo ya puede volver a usar el portal.',
    ),
  },
};

export const sellerNotices = {
  opened: {
    type: 'customer-account-opened',
    topic,
    confidential: true,
    title: text('Novo cliente em teste', 'A new customer on trial', 'Nuevo cliente en prueba'),
    body: text(
      '{name} começou o período de teste.',
      '{name} has started a trial.',
      '{name} empezó el período de prueba.',
    ),
  },
  trialEnded: {
    type: 'customer-trial-ended',
    topic,
    confidential: true,
    title: text('O teste de um cliente acabou', "A customer's trial has ended", 'La prueba de un cliente terminó'),
    body: text(
      'O serviço de {name} fica suspenso até a ativação ou a prorrogação do teste.',
      '{name} is suspended until it is activated or its trial is extended.',
      'El servicio de {name} queda suspendido hasta la activación o la prórroga de la prueba.',
    ),
  },
};

export const words = {
  service: text('A organização', 'The organisation', 'La organización'),
  name: text('Nome', 'Name', 'Nombre'),
  billingName: text('Razão social', 'Legal name', 'Razón social'),
  taxId: text('CNPJ ou CPF', 'CNPJ or CPF', 'CNPJ o CPF'),
  cnaes: text('CNAEs', 'CNAEs', 'CNAE'),
  financeName: text('Contato financeiro', 'Finance contact', 'Contacto financiero'),
  financeEmail: text('E-mail do financeiro', 'Finance e-mail', 'Correo de finanzas'),
  financePhone: text('Telefone do financeiro', 'Finance phone', 'Teléfono de finanzas'),
  modules: text('Módulos', 'Modules', 'Módulos'),
  accessCodes: text('Recursos ligados', 'Features switched on', 'Funciones activadas'),
  trialEndsOn: text('Último dia do teste', "The trial's last day", 'Último día de la prueba'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  invitedName: text('Pessoa convidada', 'Person invited', 'Persona invitada'),
  invitedEmail: text('E-mail do convite', 'Invitation e-mail', 'Correo de la invitación'),
};
