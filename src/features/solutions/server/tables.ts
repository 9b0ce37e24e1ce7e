import { boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../../../platform/server/database/columns.ts';
import type { PartnerSolution, SolutionId } from '../catalogue.ts';
import type { SolutionRequestState } from '../schemas.ts';

// These rows are the operator's.

export const solutionOffers = pgTable(
  'solution_offers',
  {
    ...customerRow(),
    solution: text().$type<PartnerSolution>().notNull(),
    title: text().notNull(),
    partnerName: text().notNull(),
    summary: text().notNull(),
    description: text().notNull(),
    priceNote: text(),
    url: text(),
    published: boolean().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('solution_offers_solution').on(table.customerId, table.solution)],
);

export const solutionRequests = pgTable(
  'solution_requests',
  {
    ...customerRow(),
    solution: text().$type<SolutionId>().notNull(),
    /** The offer's title when it was asked for. Null for a module. */
    offerTitle: text(),
    requesterCustomerId: uuid().notNull(),
    /** One of that customer's people, so no reference. */
    requesterId: uuid().notNull(),
    requesterName: text().notNull(),
    contact: text().notNull(),
    message: text(),
    state: text().$type<SolutionRequestState>().notNull(),
    createdAt: instant().notNull(),
    answer: text(),
    answeredByName: text(),
    answeredAt: instant(),
  },
  (table) => [
    ...isolated(table),
    index('solution_requests_requester').on(table.customerId, table.requesterCustomerId, table.id),
  ],
);
