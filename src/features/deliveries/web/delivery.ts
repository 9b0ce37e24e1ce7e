import type { z } from 'zod';
import type { paths } from '../../../platform/web/api/schema.gen.ts';
import type { DeliveryState, deliveryDetailShape, deliveryShape, tallyShape } from '../schemas.ts';

type KindIn<Path> = Path extends `/api/v1/${infer Kind}/confirmation-report` ? Kind : never;

/** The segment under which a kind's routes stand, such as `payslips`. */
export type KindPath = KindIn<keyof paths>;

export type Delivery = z.output<typeof deliveryShape>;
export type DeliveryDetail = z.output<typeof deliveryDetailShape>;
export type Tally = z.output<typeof tallyShape>;

export interface DeliveryProps {
  kind: KindPath;
  delivery: DeliveryDetail;
}

/** The filters that every kind's list keeps in the URL. A kind adds the name of its variant. */
export const deliveryFilters = ['companyId', 'period', 'state', 'hidden', 'standing', 'workerId', 'importId'] as const;
export type DeliveryFilterName = (typeof deliveryFilters)[number];
export type Criteria = Partial<Record<string, string>>;

export type Stage = DeliveryState | 'answered';

/** A dispute stays one until the worker ends it, but who has to act next changes once HR answers. */
export function stageOf({ state, answeredAt }: Pick<Delivery, 'state' | 'answeredAt'>): Stage {
  return state === 'disputed' && answeredAt ? 'answered' : state;
}
