import { Alert } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { colorOfTone, type Tone } from '../display/tone.ts';

const icons = {
  neutral: IconInfoCircle,
  accent: IconInfoCircle,
  info: IconInfoCircle,
  success: IconCircleCheck,
  warning: IconAlertTriangle,
  danger: IconAlertCircle,
};

interface NoticeProps {
  tone?: Tone;
  title?: string;
  children?: ReactNode;
}

/** A message that stays on the page. Only `danger` interrupts a screen reader. */
export function Notice({ tone = 'accent', title, children }: NoticeProps): ReactElement {
  const Icon = icons[tone];
  return (
    <Alert
      role={tone === 'danger' ? 'alert' : 'status'}
      color={colorOfTone[tone]}
      icon={<Icon size={20} aria-hidden />}
      title={title}
      p="sm"
      styles={{ body: { gap: 2 }, title: { fontWeight: 600 }, icon: { marginInlineEnd: 10 } }}
    >
      {children}
    </Alert>
  );
}
