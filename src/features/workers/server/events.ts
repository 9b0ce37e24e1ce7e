import type { Context } from '../../../platform/server/context.ts';
import { DomainEvent, Slot } from '../../../platform/server/feature.ts';

/** These contracts are about to be deleted. A feature that has records under one of them refuses. */
export const contractsRemoving = new DomainEvent<{ contractIds: string[] }>();

/** Each keeper names, among people who are ceasing to be workers, those who must stay on as people. */
export const personKeepers = new Slot<(context: Context, personIds: readonly string[]) => Promise<string[]>>();
