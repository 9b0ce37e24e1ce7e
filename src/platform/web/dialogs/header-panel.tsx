import { Modal } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import classes from './dialog.module.css';

interface HeaderPanelProps {
  label: string;
  width: number;
  onClose: () => void;
  children: ReactNode;
}

/** What a button of the header opens. It blurs the page, and a click on the page closes it. */
export function HeaderPanel({ label, width, onClose, children }: HeaderPanelProps): ReactElement {
  return (
    <Modal.Root opened onClose={onClose} size={width} radius="lg" classNames={{ inner: classes.underHeader }}>
      <Modal.Overlay color="#0b1a1d" backgroundOpacity={0.14} blur={2} />
      <Modal.Content aria-label={label} bd="1px solid var(--line)">
        {children}
      </Modal.Content>
    </Modal.Root>
  );
}
