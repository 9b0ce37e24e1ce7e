import { and, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { type CardColumn, cardColumns } from '../../../formats/card-load/columns.ts';
import type { CardRow, CardSheetKind } from '../../../formats/card-load/read.ts';
import { describePlace, type Place } from '../../../formats/problem.ts';
import { type ExportColumn, writeXlsx } from '../../../formats/table/write-xlsx.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { type FileReply, type OpenCall, route, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { found } from '../../../platform/server/refusal.ts';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import { registrationKey } from '../../../rules/identity.ts';
import { fill, inEach, type Text } from '../../../rules/language.ts';
import { fold } from '../../../rules/names.ts';
import { cardsAtOnce } from '../../card-programme/schemas.ts';
import { faults, refuse, words } from '../locales/server.ts';
import { cardPermissions, linkSheetShape, loadSheetShape, sheetFields, sheetMegabytes } from '../schemas.ts';
import { type Card, cardsInScope, isInUse, selectCards, serialOf } from './cards.ts';
import { candidatesOf } from './link.ts';
import { listed } from './problems.ts';
import type { SheetTasks } from './sheet-thread.ts';
import { cards } from './tables.ts';

const thread = new TaskThread<SheetTasks>(import.meta.url, 'sheet-thread');

const placed = (place: Place, message: Text): Text =>
  inEach((language) => `(${describePlace(place, language)}) ${message[language]}`);

const cardsOf = (context: ActorContext, companyId: string, only?: SQL): Promise<Card[]> =>
  selectCards(context, and(cardsInScope(context.actor), eq(cards.companyId, companyId), only)).orderBy(cards.serial);

const byRegistration = <Row extends { registration: string | null }>(rows: Row[]): Map<string, Row> =>
  new Map(rows.flatMap((row) => (row.registration ? [[registrationKey(row.registration), row] as const] : [])));

/** The file is not kept. */
function readUpload(
  call: Pick<OpenCall, 'request' | 'services'>,
  kind: CardSheetKind,
): Promise<{ companyId: string; rows: CardRow[] }> {
  const { blobs } = call.services;
  return withUpload(
    call,
    { fields: sheetFields, maxBytes: sheetMegabytes * 1024 ** 2 },
    async (file, { companyId }) => {
      const { rows, problems } = await thread.call('read', { bytes: await blobs.read(file.key), kind });
      await blobs.remove(file.key);
      const sentences = problems.map((problem) => placed(problem, problem.message));
      if (rows.length > cardsAtOnce) sentences.push(fill(faults.tooManyRows, { count: cardsAtOnce }));
      if (sentences.length > 0) throw refuse('CARD_SHEET_INVALID', listed(sentences));
      return { companyId, rows };
    },
  );
}

/** What each row stands for or, if any gives a fault in its place, a refusal that lists them. */
function matchRows<Line extends { cardId: string }>(rows: CardRow[], match: (row: CardRow) => Line | Text): Line[] {
  const [lines, problems]: [Line[], Text[]] = [[], []];
  const seen = new Set<string>();
  for (const row of rows) {
    const line = match(row);
    if (!('cardId' in line)) problems.push(placed(row.place, line));
    else if (seen.has(line.cardId)) problems.push(placed(row.place, faults.repeatedRow));
    else {
      seen.add(line.cardId);
      lines.push(line);
    }
  }
  if (problems.length > 0) throw refuse('CARD_SHEET_INVALID', listed(problems));
  return lines;
}

async function matchLoads(
  context: ActorContext,
  companyId: string,
  rows: CardRow[],
): Promise<z.output<typeof loadSheetShape>> {
  const known = await cardsOf(context, companyId, isInUse);
  const [bySerial, byHolder] = [new Map(known.map((card) => [card.serial, card])), byRegistration(known)];
  const lines = matchRows<z.output<typeof loadSheetShape>['lines'][number]>(
    rows,
    ({ serial, registration, lastFour, amount }) => {
      const held = registration ? byHolder.get(registrationKey(registration)) : undefined;
      const card = serial === null ? held : bySerial.get(serial);
      if (!card) return faults.unknownCard;
      if ((registration && held !== card) || (lastFour && lastFour !== card.lastFour))
        return fill(faults.otherHolder, serialOf(card));
      return { cardId: card.id, serial: card.serial, holderName: card.holderName, amount: found(amount) };
    },
  );
  return { lines };
}

async function matchLinks(
  context: ActorContext,
  companyId: string,
  rows: CardRow[],
): Promise<z.output<typeof linkSheetShape>> {
  const stock = new Map(
    (await cardsOf(context, companyId, eq(cards.state, 'stock'))).map((card) => [card.serial, card]),
  );
  const workers = byRegistration(await candidatesOf(context, companyId));
  const links = matchRows<z.output<typeof linkSheetShape>['links'][number]>(rows, (row) => {
    const serial = found(row.serial);
    const [card, worker] = [stock.get(serial), workers.get(registrationKey(found(row.registration)))];
    if (!card) return fill(faults.notInStock, serialOf({ serial }));
    if (!worker) return faults.unknownWorker;
    return { cardId: card.id, serial, holderName: worker.name, contractId: worker.id, lastFour: found(row.lastFour) };
  });
  return { links };
}

function template({ language }: Context, title: Text, targets: CardColumn[], listing: Card[]): FileReply {
  const columns = targets.map(
    (target): ExportColumn => ({
      header: cardColumns[target][language],
      type: target === 'amount' ? 'money' : 'text',
      width: target === 'name' ? 36 : 16,
    }),
  );
  const rows = listing.map((card) => {
    const cells = { ...card, ...serialOf(card), name: card.holderName, amount: null };
    return targets.map((target) => cells[target]);
  });
  const name = title[language];
  return {
    name: `${fold(name).replaceAll(' ', '-')}.xlsx`,
    contentType: contentTypes.xlsx,
    body: writeXlsx([{ name, columns, rows }]),
  };
}

export const sheetRoutes = [
  route({
    method: 'GET',
    path: '/card-load-template',
    summary: "A spreadsheet of a company's active cards, with the amounts blank",
    access: cardPermissions.load,
    query: sheetFields,
    response: 'file',
    async handle(context, { query }) {
      const active = await cardsOf(context, query.companyId, eq(cards.state, 'active'));
      return template(context, words.load, ['serial', 'name', 'registration', 'amount'], active);
    },
  }),
  route({
    method: 'GET',
    path: '/card-link-template',
    summary: "A spreadsheet of a company's cards in stock, with the workers blank",
    access: cardPermissions.manage,
    query: sheetFields,
    response: 'file',
    async handle(context, { query }) {
      const stock = await cardsOf(context, query.companyId, eq(cards.state, 'stock'));
      return template(context, words.cards, ['serial', 'lastFour', 'registration'], stock);
    },
  }),
  slowRoute({
    method: 'POST',
    path: '/card-load-readings',
    summary: 'The lines of a load, from a spreadsheet. It loads nothing',
    access: cardPermissions.load,
    upload: sheetFields,
    response: loadSheetShape,
    async handle(call) {
      const { companyId, rows } = await readUpload(call, 'loads');
      return call.transaction((context) => matchLoads(context, companyId, rows));
    },
  }),
  slowRoute({
    method: 'POST',
    path: '/card-link-readings',
    summary: 'The links that a spreadsheet asks for. It links nothing',
    access: cardPermissions.manage,
    upload: sheetFields,
    response: linkSheetShape,
    async handle(call) {
      const { companyId, rows } = await readUpload(call, 'links');
      return call.transaction((context) => matchLinks(context, companyId, rows));
    },
  }),
];
