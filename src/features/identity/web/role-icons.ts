import { IconBriefcase, IconIdBadge2, IconSitemap, IconUserCircle, type TablerIcon } from '@tabler/icons-react';
import type { Role } from '../../../platform/shared/roles.ts';

const icons: Partial<Record<Role, TablerIcon>> = { RH: IconBriefcase, EMPREGADO: IconIdBadge2, GESTOR: IconSitemap };

export const iconOfRole = (role: Role): TablerIcon => icons[role] ?? IconUserCircle;
