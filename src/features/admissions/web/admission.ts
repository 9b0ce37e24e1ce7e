import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';

export type Admission = ResponseOf<'get', '/api/v1/admissions/{id}'>;
export type AdmissionItem = Admission['items'][number];
export type IssuedLink = ResponseOf<'post', '/api/v1/admissions'>;
export type Preview = ResponseOf<'get', '/api/v1/admissions/{id}/approval-preview'>;
export type OwnAdmission = ResponseOf<'get', '/api/v1/guest/admission'>;
export type OwnItem = OwnAdmission['items'][number];

export const pathOf = ({ id }: Pick<Admission, 'id'>): { path: { id: string } } => ({ path: { id } });
export const ownFilesPath = ({ id }: OwnItem): string => `/api/v1/guest/admission/papers/${id}/files`;
export const dayOfMoment = (moment: string): string => formatDay(dayOf(new Date(moment)));
export const firstNameOf = ({ name }: { name: string }): string => name.split(' ')[0] ?? name;
