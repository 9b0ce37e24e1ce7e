import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  MAIN_ADMINISTRATOR_ONLY: {
    status: 403,
    detail: text(
      'Só o administrador principal pode exportar todos os dados.',
      'Only the main administrator can export all data.',
      'Solo el administrador principal puede exportar todos los datos.',
    ),
  },
  TOO_MANY_EXPORTS: {
    status: 429,
    detail: text(
      'Já foram pedidas {times} exportações nas últimas 24 horas. Use a última ou tente amanhã.',
      '{times} exports have been asked for in the last 24 hours. Use the latest, or try tomorrow.',
      'Ya se pidieron {times} exportaciones en las últimas 24 horas. Use la última o inténtelo mañana.',
    ),
  },
});

export const acts = {
  'customer-export.requested': text(
    'Pediu a exportação de todos os dados',
    'Asked for an export of all data',
    'Pidió la exportación de todos los datos',
  ),
  'customer-export.downloaded': text(
    'Baixou a exportação de todos os dados',
    'Downloaded the export of all data',
    'Descargó la exportación de todos los datos',
  ),
};

export const exportTitle = text('Exportação completa', 'Full export', 'Exportación completa');

export const readMe = {
  name: text('LEIA-ME.txt', 'README.txt', 'LEAME.txt'),
  paragraphs: [
    text(
      'Tudo o que o Crachá guarda de {customer}, a partir de {at} (horário de Brasília). O portal seguiu em uso durante a exportação: o que mudou nesse intervalo pode constar de uma parte e faltar em outra.',
      'Everything that Crachá holds for {customer}, starting at {at} (Brasília time). The portal stayed in use during the export: what changed meanwhile may be in one part and not in another.',
      'Todo lo que Crachá guarda de {customer}, a partir del {at} (hora de Brasilia). El portal siguió en uso durante la exportación: lo que cambió en ese intervalo puede constar en una parte y faltar en otra.',
    ),
    text(
      'tables/: um arquivo JSON Lines (UTF-8) por tabela, com um objeto por linha. Uma coluna terminada em _id aponta para o id de outra tabela. Valores em dinheiro estão em centavos (150000 é R$ 1.500,00), dias em AAAA-MM-DD, meses em AAAA-MM e horários em ISO 8601, UTC.',
      'tables/: one JSON Lines file (UTF-8) for each table, with one object a line. A column that ends in _id points to the id of another table. Money is in centavos (150000 is R$ 1.500,00), days are YYYY-MM-DD, months are YYYY-MM and times are ISO 8601, in UTC.',
      'tables/: un archivo JSON Lines (UTF-8) por tabla, con un objeto por línea. Una columna terminada en _id apunta al id de otra tabla. Los importes están en centavos (150000 es R$ 1.500,00), los días en AAAA-MM-DD, los meses en AAAA-MM y las horas en ISO 8601, UTC.',
    ),
    text(
      'files/: os arquivos guardados, byte a byte. Cada nome começa pelo id em tables/files.jsonl, que traz o nome original e o SHA-256.',
      'files/: the stored files, byte for byte. Each name starts with its id in tables/files.jsonl, which has the original name and the SHA-256.',
      'files/: los archivos guardados, byte a byte. Cada nombre empieza por su id en tables/files.jsonl, que trae el nombre original y el SHA-256.',
    ),
    text(
      'documents/: cada documento publicado em PDF, por empresa, ano e mês, inclusive versões substituídas, ocultas e retiradas. indice.csv liga cada PDF ao seu id em tables/deliveries.jsonl e aponta os que não puderam ser gerados.',
      'documents/: every published document as a PDF, by company, year and month, with superseded, hidden and withdrawn versions. index.csv ties each PDF to its id in tables/deliveries.jsonl, and names those that could not be made.',
      'documents/: cada documento publicado en PDF, por empresa, año y mes, incluidas las versiones reemplazadas, ocultas y retiradas. indice.csv une cada PDF a su id en tables/deliveries.jsonl y señala los que no se pudieron generar.',
    ),
    text(
      'invoices/: cada fatura do portal, em PDF e em JSON, se a organização recebe faturas.',
      "invoices/: each of the portal's invoices, as PDF and as JSON, if the organization is billed.",
      'invoices/: cada factura del portal, en PDF y en JSON, si la organización recibe facturas.',
    ),
    text(
      'manifest.json: a versão do formato; as colunas, os tipos e o número de linhas de cada tabela; as colunas omitidas; e os arquivos que não puderam ser lidos.',
      "manifest.json: the format's version; each table's columns, types and number of rows; the columns withheld; and the files that could not be read.",
      'manifest.json: la versión del formato; las columnas, los tipos y el número de filas de cada tabla; las columnas omitidas; y los archivos que no se pudieron leer.',
    ),
    text(
      'Ficam de fora: registros excluídos que não podem mais ser recuperados, logins, sessões, senhas, códigos de acesso, tokens e seus hashes. Os hashes e as assinaturas dos documentos e das evidências vão junto, pois são a prova.',
      'Left out: deleted records that can no longer be recovered, logins, sessions, passwords, access codes, tokens and their hashes. The hashes and signatures of documents and evidence are included, since they are the proof.',
      'Quedan fuera: registros eliminados que ya no se pueden recuperar, inicios de sesión, sesiones, contraseñas, códigos de acceso, tokens y sus hashes. Los hashes y las firmas de los documentos y de las evidencias se incluyen, porque son la prueba.',
    ),
    text(
      'Este pacote tem salários e dados pessoais sensíveis de todos, e não tem senha: guarde-o com cuidado.',
      "This archive holds everybody's pay and sensitive personal data, and has no password: keep it safe.",
      'Este paquete contiene salarios y datos personales sensibles de todos, y no tiene contraseña: guárdelo con cuidado.',
    ),
  ],
};
