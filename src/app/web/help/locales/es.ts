import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: '¿Cómo podemos ayudar?',
  rate: 'Valorar Crachá',
  privacyPolicy: 'Política de privacidad',
  apiDocument: 'Documento de la API (OpenAPI)',
  newTab: 'Se abre en otra pestaña',
  shortcuts: {
    title: 'Atajos de teclado',
    palette: 'Ir a una pantalla o buscar',
    help: 'Abrir esta ayuda',
    close: 'Cerrar un menú o una ventana',
    move: 'Pasar al siguiente campo o botón',
  },
  answers: {
    findPayslip: {
      question: '¿Dónde veo y descargo mi recibo?',
      answer:
        'El más reciente está en Inicio, y todos están en Recibos. Abra uno y elija «Descargar PDF» al final de la página.',
    },
    disagree: {
      question: 'Un valor está mal. ¿Qué hago?',
      answer:
        'Abra el recibo, indique que no está de acuerdo y cuente lo que vio. RR. HH. responde allí mismo y usted recibe un aviso.',
    },
    agree: {
      question: '¿Qué pasa cuando estoy de acuerdo?',
      answer:
        'Quedan registrados la fecha, la hora, la dirección de internet (IP) y la versión exacta que vio. Después no se puede cambiar la respuesta aquí.',
    },
    askForSomething: {
      question: '¿Cómo pido vacaciones o cambio mis datos?',
      answer:
        'En Solicitudes, elija “Nueva solicitud” y lo que necesita. Allí sigue cada etapa y, si se la devuelven, la corrige y la reenvía.',
    },
    forgotPunch: {
      question: 'Olvidé marcar. ¿Y ahora?',
      answer: 'En Asistencia, abra el día y toque “Ajustar”. Indique la hora y el motivo. Vale cuando sea aprobado.',
    },
    signDocument: {
      question: '¿Cómo firmo un documento?',
      answer:
        'En Firmar, abra el documento, léalo hasta el final y confirme con el código o su contraseña. Si algo está mal, devuélvalo con el motivo.',
    },
    handIn: {
      question: 'RR. HH. pidió un documento. ¿Cómo lo envío?',
      answer: 'En Documentos, abra la pestaña Pendientes, elija la solicitud y fotografíe el papel con el celular.',
    },
    collectSignatures: {
      question: '¿Cómo recojo firmas?',
      answer:
        'En Documentos, envíe un PDF para firma y elija quién firma. Para contratos y términos que se repiten, cree una plantilla y emítala desde Kits.',
    },
    proveIt: {
      question: 'Necesito pruebas para un juicio. ¿Dónde están?',
      answer:
        'En Expedientes, elija la persona y el período. El expediente se puede comprobar sin Crachá, y también sale en PDF numerados.',
    },
    startClock: {
      question: '¿Cómo empiezo a controlar la asistencia?',
      answer:
        'En Jornadas, cree una jornada y asígnela a los trabajadores. Luego envíe el archivo AFD del reloj en Importaciones, o habilite la marcación por celular en el Panel de asistencia.',
    },
    teamClock: {
      question: '¿Cómo veo a quién le falta una marcación?',
      answer:
        'El Panel de asistencia muestra, el mismo día, a quién del equipo le falta una marcación, quién faltó o tuvo un descanso corto.',
    },
    talkToHr: {
      question: '¿Cómo le hago una pregunta a RR. HH.?',
      answer:
        'En Hable con RR. HH., inicie una conversación. Puede adjuntar fotos y documentos, y recibe un aviso cuando respondan.',
    },
    reportAnonymously: {
      question: '¿Puedo hacer una denuncia sin identificarme?',
      answer:
        'Sí, en Denuncias y contactos, si la empresa nombró a un responsable. Recibe un código para leer las respuestas, incluso sin entrar al portal. Guárdelo: no se puede recuperar.',
    },
    chooseNotifications: {
      question: '¿Cómo elijo los avisos que recibo?',
      answer:
        'En Notificaciones, abra las preferencias y elija los canales de cada tema. Los avisos de seguridad no se pueden desactivar.',
    },
    approve: {
      question: '¿Cómo apruebo una solicitud?',
      answer:
        'Solicitudes se abre con lo que le espera. Abra una y apruébela, o devuélvala con el motivo. Nadie aprueba su propia solicitud.',
    },
    standIn: {
      question: '¿Quién aprueba cuando estoy ausente?',
      answer:
        'En Sustitutos, indique la persona y el período. Decide en su lugar, y el historial muestra los dos nombres.',
    },
    flows: {
      question: '¿Cómo defino quién aprueba cada solicitud?',
      answer:
        'En Flujos de aprobación, arme las etapas de cada tipo de solicitud. Sin flujo, RR. HH. resuelve directamente. Cambiar un flujo no afecta lo que ya está en curso.',
    },
    doubleVacations: {
      question: '¿Cómo evito pagar vacaciones dobles?',
      answer:
        'Inicio cuenta a quienes están cerca del plazo. En Vacaciones, vea los plazos de cada persona y programe vacaciones individuales o colectivas.',
    },
    announce: {
      question: '¿Cómo aviso a todos y sé quién lo leyó?',
      answer:
        'En Comunicados, escriba el texto, elija el público y publique ahora o prográmelo. El comunicado muestra quién lo leyó y permite recordar a los demás.',
    },
    openOmbudsman: {
      question: '¿Cómo abro el canal de denuncias?',
      answer:
        'En Acceso a las denuncias, un administrador principal nombra a quienes leen los reportes. Hasta entonces nadie puede enviar uno, y ningún perfil da ese acceso.',
    },
    forgotPassword: {
      question: '¿Y si olvido la contraseña?',
      answer:
        'Si confirmó un correo o un celular en Mi cuenta, recupérela en la pantalla de acceso. Si no, pida un nuevo acceso a RR. HH.',
    },
    publish: {
      question: '¿Cómo publico los recibos del mes?',
      answer:
        'En Importaciones, envíe el PDF o la planilla de su sistema de nómina. Revise quién recibe qué y publique al momento o programe. Antes de eso, ningún trabajador ve nada.',
    },
    correct: {
      question: '¿Cómo corrijo un recibo ya publicado?',
      answer:
        'Abra el recibo y publique una corrección. La versión anterior queda guardada y el trabajador confirma la nueva.',
    },
    firstAccess: {
      question: '¿Cómo doy acceso a quien no tiene correo?',
      answer:
        'En Trabajadores, seleccione a las personas e imprima los códigos de primer acceso. Cada una entra con su CPF y el código, y crea su contraseña.',
    },
    colleagues: {
      question: '¿Cómo agrego a un colega de RR. HH.?',
      answer:
        'En Acceso y seguridad, agregue al usuario y elija su perfil de acceso y sus empresas. Solo puede conceder lo que usted tiene.',
    },
    letSupportIn: {
      question: '¿Cómo dejo entrar al soporte?',
      answer:
        'En la pantalla de usuarios, en Acceso y seguridad, genere un código de soporte y entréguelo a quien le atiende. Vale hasta 72 horas y puede revocarse en cualquier momento.',
    },
    teamPay: {
      question: '¿Puedo ver los recibos de mi equipo?',
      answer:
        'Solo si RR. HH. incluye ese permiso en su perfil. En ese caso, Recibos aparece en el menú, solo con su equipo.',
    },
    otherProfile: {
      question: 'Tengo otro perfil. ¿Cómo cambio?',
      answer:
        'Abra el menú con sus iniciales, arriba en la pantalla. Sus otros perfiles y organizaciones aparecen allí.',
    },
    viewAs: {
      question: '¿Cómo veo el sistema como otra persona?',
      answer:
        'Busque a la persona entre los usuarios, elija el perfil e indique el motivo. La visita es de solo lectura, dura 30 minutos y queda en el historial de la organización con su nombre.',
    },
    unlockUser: {
      question: 'Un usuario perdió su autenticador. ¿Qué hago?',
      answer:
        'Confirme quién lo pide, busque a la persona entre los usuarios y restablezca su verificación en dos pasos.',
    },
    enterCustomer: {
      question: '¿Cómo entro en una organización?',
      answer:
        'Pida un código de soporte a su RR. HH. e ingréselo en Inicio. Cada entrada dura hasta una hora, y el código pasa a servir solo para usted.',
    },
    supportLimits: {
      question: '¿Qué puedo hacer allí?',
      answer:
        'Consultar lo que ve quien le dio acceso y ajustar empresas y trabajadores. No puede publicar recibos ni cambiar accesos. Todo queda en el historial de la organización con su nombre.',
    },
    payPayroll: {
      question: '¿Cómo pago la nómina?',
      answer:
        'En Pagar salarios, abra la nómina que RR. HH. publicó, cree el lote y envíelo para aprobación. Cuando otra persona lo apruebe, genere la remesa, suba el archivo en el sitio del banco y traiga el retorno, que confirma cada pago.',
    },
    approveBatch: {
      question: '¿Por qué no puedo aprobar un lote?',
      answer:
        'Quien creó, modificó o envió el lote no puede aprobarlo. Lo aprueba otra persona de finanzas, con un código aún no usado de su aplicación de autenticación. Si la fecha pasó o algún dato cambió, devuelva el lote para ajustes.',
    },
    failedPayment: {
      question: 'El banco rechazó un pago. ¿Y ahora?',
      answer:
        'En Reprocesar, vea el motivo y use Corregir y reenviar, con los datos del registro o con otra cuenta. El reenvío es un nuevo lote, con nueva aprobación y nueva remesa.',
    },
    paidElsewhere: {
      question: 'Pagué por el sitio del banco. ¿Cómo lo registro?',
      answer:
        'En Pagar salarios o Pagar beneficios, abra el mes y use Registrar pago por otro medio, con la fecha y los comprobantes. Esos documentos ya no entran en otro lote.',
    },
    correctedAfterPaying: {
      question: '¿Y si RR. HH. corrige un recibo ya pagado?',
      answer:
        'Si el importe subió, un nuevo lote ofrece solo la diferencia. Si bajó, lo pagado de más aparece en Por pagar y se ajusta con RR. HH.: Crachá no lo cobra.',
    },
    findPayment: {
      question: '¿Dónde está el comprobante de mi pago?',
      answer:
        'En Pagos, abra el mes y toque Descargar comprobante. Allí aparecen los pagos que la empresa hizo o registró por el portal.',
    },
    borrow: {
      question: '¿Cómo pido un préstamo?',
      answer:
        'Si su empresa está asociada, afíliese en Mi adhesión y abra Simular préstamo. Verá la cuota y el costo total antes de pedirlo. La empresa solo conoce el importe a descontar, nunca el motivo.',
    },
    startLending: {
      question: '¿Qué falta para empezar a prestar?',
      answer:
        'Complete la Configuración y publique los términos, invite a las empresas en Empresas asociadas y registre las Reglas de crédito. RR. HH. de cada empresa debe aceptar la invitación.',
    },
    missedInstalment: {
      question: '¿Y si la nómina no descuenta una cuota?',
      answer:
        'Cuando la empresa publica los recibos, el portal revisa cada descuento. Lo que falta aparece en Pagos pendientes, y se avisa al socio para que pague con boleto o Pix.',
    },
    bringCustomer: {
      question: '¿Cómo registro un cliente?',
      answer:
        'En Clientes, indique el CNPJ, los módulos y el administrador principal. Esa persona recibe una invitación por correo y empieza el período de prueba. Usted no ve a los trabajadores del cliente.',
    },
    billCustomer: {
      question: '¿Cuándo se factura a un cliente?',
      answer:
        'El día 1, por el mes que terminó, si tiene contrato. Para un mes anterior, use Facturas. Facturar de nuevo el mismo mes no genera otra factura.',
    },
    loadCards: {
      question: '¿Cómo cargo las tarjetas?',
      answer:
        'Pida las tarjetas, vincule cada una a un trabajador y ponga dinero en un saldo con boleto o Pix. Luego, en Cargas, escriba los importes o envíe una planilla.',
    },
    authenticator: {
      question: '¿Y si pierdo mi autenticador?',
      answer:
        'Al entrar, use uno de sus códigos de recuperación o pida un código a un contacto confirmado. Sin ninguno de los dos, hable con un administrador del portal.',
    },
    account: {
      question: '¿Cómo cambio mi contraseña o mis contactos?',
      answer:
        'Abra el menú con sus iniciales y elija Mi cuenta. Allí también están la verificación en dos pasos y sus sesiones abiertas.',
    },
    session: {
      question: '¿Por qué terminó mi sesión?',
      answer:
        'Para proteger sus datos, dura 40 minutos. Dos minutos antes del final, el portal pregunta si desea continuar.',
    },
  },
} satisfies Translation<typeof portuguese>;
